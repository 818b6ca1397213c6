/* Requiring that a file holds some text, and nothing else. */
#ifndef WOLFWOOD_TESTS_HOLDS_H
#define WOLFWOOD_TESTS_HOLDS_H

#include <check.h>
#include <stdio.h>

#include "base/buffer.h"
#include "support/scratch.h"

static inline void assert_holds(const char *folder, const char *name, const char *expected)
{
    Buffer text = {0};
    ScratchPath path;
    Error error;

    ck_assert(snprintf(path.text, sizeof path.text, "%s/%s", folder, name) < (int)sizeof path.text);
    ck_assert_msg(buffer_read_file(&text, path.text, 1 << 20, &error), "%s", error.text);
    ck_assert_str_eq(text.data, expected);
    buffer_free(&text);
}

#endif
