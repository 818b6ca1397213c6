/* The rules count time in whole ticks. */
#ifndef WOLFWOOD_CONTENT_TICKS_H
#define WOLFWOOD_CONTENT_TICKS_H

enum { TICKS_PER_SECOND = 60 };

#define SECONDS(count) ((count)*TICKS_PER_SECOND)
#define MILLISECONDS(count) ((count)*TICKS_PER_SECOND / 1000)

#endif
