/* The tables, as the steps that lead to them from an empty database. */
#ifndef WOLFWOOD_STORE_SCHEMA_H
#define WOLFWOOD_STORE_SCHEMA_H

enum { SCHEMA_APPLICATION_ID = 0x576f6c66 /* "Wolf" */, SCHEMA_VERSION = 1 };

/* Step N turns version N into N + 1. Once released, a step is never changed. */
extern const char *const schema_steps[SCHEMA_VERSION];

#endif
