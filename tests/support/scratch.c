#include "support/scratch.h"

#include <check.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static char root[] = "/tmp/wolfwood-test-XXXXXX";

void scratch_begin(void)
{
    if (!mkdtemp(root) || chmod(root, 0711) < 0) {
        perror(root);
        exit(EXIT_FAILURE);
    }
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    remove(path);
    return 0;
}

void scratch_end(void)
{
    nftw(root, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

ScratchPath scratch_folder(void)
{
    ScratchPath path;

    snprintf(path.text, sizeof path.text, "%s/XXXXXX", root);
    ck_assert_ptr_nonnull(mkdtemp(path.text));
    return path;
}

ScratchPath scratch_write(const char *folder, const char *name, const char *text)
{
    ScratchPath path;

    snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
    for (char *slash = path.text + strlen(folder); (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path.text, 0700);
        *slash = '/';
    }

    FILE *file = fopen(path.text, "w");
    ck_assert_msg(file && fputs(text, file) >= 0 && fclose(file) == 0, "cannot write %s", name);
    return path;
}
