/* Changes to a draft's header that its text must show too. Other lines stay as they are. */
#ifndef WOLFWOOD_MAP_AMEND_H
#define WOLFWOOD_MAP_AMEND_H

#include "map/draft.h"

/* Change or add a header line, or with "" remove it. HEADER_LEGEND always adds one. */
bool amend_header(Draft *draft, HeaderKey key, const char *value, Error *error);

/* The character to paint a meaning with. If there is none, a legend line is added to give one. */
uint32_t amend_symbol(Draft *draft, Meaning meaning);

/* Give a meaning to a visible character that is not in use. A space if none is left. */
uint32_t amend_new_symbol(Draft *draft, Meaning meaning);

#endif
