/* White space in what people type. */
#ifndef WOLFWOOD_BASE_SPACES_H
#define WOLFWOOD_BASE_SPACES_H

/* Drop it from both ends, and leave one space of each run within. Returns `text`. */
char *spaces_squeeze(char *text);

#endif
