#include "base/spaces.h"

#include <string.h>

char *spaces_squeeze(char *text)
{
    static const char white[] = " \t\r\n";
    char *end = text;

    for (const char *c = text + strspn(text, white); *c;) {
        size_t gap = strspn(c, white);

        c += gap;
        if (gap && *c)
            *end++ = ' ';
        if (*c)
            *end++ = *c++;
    }
    *end = '\0';
    return text;
}
