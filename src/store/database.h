/* The Store, and SQLite's statements and failures, for the rest of this folder. */
#ifndef WOLFWOOD_STORE_DATABASE_H
#define WOLFWOOD_STORE_DATABASE_H

#include <pthread.h>
#include <sqlite3.h>

#include "base/buffer.h"
#include "base/file.h"
#include "store/store.h"
#include "store/wire.h"

struct Store {
    char path[FILE_PATH_SIZE]; /* empty if there is no home */
    char *guest_key;           /* NULL for the local player */
    int64_t player;
    Quota quota;

    pthread_mutex_t mutex; /* guards the rest */
    sqlite3 *db;
    int lease_file; /* or -1 */
    bool checked;   /* for damage, before the first write */
    bool borrowed;  /* opened without locks, for this transaction only */
    bool failed;    /* in this transaction */
    bool shunned;   /* never to be touched again */
    Error why;
};

/* What a `?` stands for: a blob, else text, else a number. */
typedef struct Value {
    const Buffer *blob;
    const char *text;
    int64_t number;
} Value;

/* clang-format off */
#define BLOB(value) {.blob = (value)}
#define TEXT(value) {.text = (value)}
#define NUMBER(value) {.number = (value)}
#define WITH(...) (const Value[]){__VA_ARGS__}
/* clang-format on */

/* Fail the transaction, unless it has failed already. */
PRINTF_LIKE(2) void database_refuse(Store *store, const char *format, ...);

/* Fail it for a system error with the database's files. */
void database_refuse_errno(Store *store, int number);

/* Fail it and all that follow. The cause reads "the database ...". */
void database_shun(Store *store, const char *cause);

/* Fail it, unless a status of SQLite's is good. */
bool database_succeeded(Store *store, int status);

/* Run statements that take no values. */
void database_execute(Store *store, const char *sql);

/* Loop on database_next() until it is false, which also frees the query. */
sqlite3_stmt *database_query(Store *store, const char *sql, const Value *values);
bool database_next(Store *store, sqlite3_stmt *query);
void database_text(sqlite3_stmt *query, int column, char *text, size_t size);
Wire database_blob(sqlite3_stmt *query, int column);

/* Run a statement, and return the first number that it gives, or 0. */
int64_t database_run(Store *store, const char *sql, const Value *values);

#endif
