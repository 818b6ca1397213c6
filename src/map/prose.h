/* Telling words from rows. `known` has every character that could mean something in the file. */
#ifndef WOLFWOOD_MAP_PROSE_H
#define WOLFWOOD_MAP_PROSE_H

#include "map/legend.h"

/* For a line above the grid. One that is `set_apart` from the next needs less to be a title. */
bool prose_is_title(Place line, const Legend *known, bool set_apart);

/* For a line after the first row. Below the grid, a rule such as "-----" is stray too. */
bool prose_is_stray(Place line, const Legend *known, bool is_last);

/* If the line has the form of a Markdown fence, such as "```text" or "~~~", its mark. Else 0. */
uint32_t prose_fence(Place line);

#endif
