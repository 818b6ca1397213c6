#include "store/database.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

static const char *shown_path(const Store *store)
{
    return store->guest_key ? "the host's database" : store->path;
}

void database_refuse(Store *store, const char *format, ...)
{
    char line[sizeof store->why.text];
    va_list args;

    if (store->failed)
        return;
    va_start(args, format);
    vsnprintf(line, sizeof line, format, args);
    va_end(args);
    store->failed = true;
    error_set(&store->why, "%s", line);
}

/* The cause comes before the path, where a narrow window still shows it. */
static void refuse_file(Store *store, const char *cause)
{
    database_refuse(store, "%s (%s)", cause, shown_path(store));
}

void database_refuse_errno(Store *store, int number)
{
    bool full = number == ENOSPC || number == EDQUOT || number == EFBIG;

    refuse_file(store, full ? "the disk is full" : strerror(number));
}

void database_shun(Store *store, const char *cause)
{
    database_refuse(store, "the database %s, and is left as it is (%s)", cause, shown_path(store));
    store->shunned = true;
    if (store->db)
        sqlite3_db_config(store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
}

bool database_succeeded(Store *store, int status)
{
    int cause = status & 0xff;

    if (cause == SQLITE_OK || cause == SQLITE_ROW || cause == SQLITE_DONE)
        return true;
    if (cause == SQLITE_CORRUPT || cause == SQLITE_NOTADB || cause == SQLITE_ERROR)
        database_shun(store, "is damaged");
    else if (cause == SQLITE_FULL)
        database_refuse_errno(store, ENOSPC);
    else if (cause == SQLITE_READONLY || cause == SQLITE_CANTOPEN)
        refuse_file(store, "the database is read-only, or cannot be opened");
    else if (cause == SQLITE_BUSY)
        refuse_file(store, "another program is holding the database");
    else if (cause == SQLITE_IOERR)
        refuse_file(store, "the disk is full or failing");
    else
        refuse_file(store, sqlite3_errstr(status));
    return false;
}

void database_execute(Store *store, const char *sql)
{
    if (store->db && !store->failed)
        database_succeeded(store, sqlite3_exec(store->db, sql, NULL, NULL, NULL));
}

static int bind(sqlite3_stmt *query, int place, const Value *value)
{
    if (value->blob)
        return sqlite3_bind_blob(query, place, value->blob->data, value->blob->length,
                                 SQLITE_STATIC);
    if (value->text)
        return sqlite3_bind_text(query, place, value->text, -1, SQLITE_STATIC);
    return sqlite3_bind_int64(query, place, value->number);
}

sqlite3_stmt *database_query(Store *store, const char *sql, const Value *values)
{
    sqlite3_stmt *query = NULL;

    if (store->db && !store->failed)
        database_succeeded(store, sqlite3_prepare_v2(store->db, sql, -1, &query, NULL));
    for (int i = 0; values && i < sqlite3_bind_parameter_count(query); i++)
        database_succeeded(store, bind(query, i + 1, &values[i]));
    return query;
}

bool database_next(Store *store, sqlite3_stmt *query)
{
    int status = query && !store->failed ? sqlite3_step(query) : SQLITE_DONE;

    if (status == SQLITE_ROW)
        return true;
    database_succeeded(store, status);
    sqlite3_finalize(query);
    return false;
}

void database_text(sqlite3_stmt *query, int column, char *text, size_t size)
{
    const char *stored = (const char *)sqlite3_column_text(query, column);

    text_clean(text, size, stored ? stored : "");
}

Wire database_blob(sqlite3_stmt *query, int column)
{
    const void *bytes = sqlite3_column_blob(query, column);

    return wire_of(bytes, sqlite3_column_bytes(query, column));
}

int64_t database_run(Store *store, const char *sql, const Value *values)
{
    sqlite3_stmt *query = database_query(store, sql, values);
    int64_t number = 0;

    while (database_next(store, query))
        number = sqlite3_column_int64(query, 0);
    return number;
}
