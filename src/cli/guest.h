/* What sshd tells `wolfwood host` about a guest. All of it but the key is the guest's own say. */
#ifndef WOLFWOOD_CLI_GUEST_H
#define WOLFWOOD_CLI_GUEST_H

#include <stdio.h>

#include "base/buffer.h"
#include "store/store.h"

typedef enum Wish { WISH_PLAY, WISH_DAILY, WISH_WATCH, WISH_SCORES, WISH_HELP, WISH_COUNT } Wish;

typedef struct Request {
    Wish wish;
    char player[STORE_NAME_SIZE]; /* whom to watch, or "" */
} Request;

/* Match what followed the host's name, which may be NULL, against the list. */
bool guest_parse_request(const char *command, Request *request);

/* Print the list. */
void guest_print_wishes(FILE *file);

/* The key that logged in, as "TYPE BASE64", from the file that $SSH_USER_AUTH names. */
bool guest_read_key(const char *path, Buffer *key, Error *error);

/* Terminals and locales are looked up as files, so drop any setting that is not a plain name. */
void guest_tidy_environment(void);

#endif
