#include "store/database.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "store/schema.h"

enum {
    PATIENCE_MS = 20000,
    NAP_MS = 2,
    CHECKED_PAGES = 512, /* a larger database takes too long to read whole at each start */
};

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

static void shun(Store *store, const char *cause)
{
    database_refuse(store, "the database %s, and is left as it is (%s)", cause, shown_path(store));
    store->shunned = true;
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
}

static bool succeeded(Store *store, int status)
{
    int cause = status & 0xff;

    if (cause == SQLITE_OK || cause == SQLITE_ROW || cause == SQLITE_DONE)
        return true;
    if (cause == SQLITE_CORRUPT || cause == SQLITE_NOTADB || cause == SQLITE_ERROR)
        shun(store, "is damaged");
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

static void execute(Store *store, const char *sql)
{
    if (store->db && !store->failed)
        succeeded(store, sqlite3_exec(store->db, sql, NULL, NULL, NULL));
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
        succeeded(store, sqlite3_prepare_v2(store->db, sql, -1, &query, NULL));
    for (int i = 0; values && i < sqlite3_bind_parameter_count(query); i++)
        succeeded(store, bind(query, i + 1, &values[i]));
    return query;
}

bool database_next(Store *store, sqlite3_stmt *query)
{
    int status = query && !store->failed ? sqlite3_step(query) : SQLITE_DONE;

    if (status == SQLITE_ROW)
        return true;
    succeeded(store, status);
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

/* SQLite's own handler backs off to 100 ms, which lets newcomers starve whoever came first. */
static int wait_a_little(void *unused, int tries)
{
    (void)unused;
    usleep(NAP_MS * 1000);
    return tries < PATIENCE_MS / NAP_MS;
}

static void disconnect(Store *store)
{
    sqlite3_close(store->db);
    store->db = NULL;
    store->borrowed = false;
}

/* Its version, or 0 if it is empty. One statement sees one moment, even as another copy makes it.
 */
static int read_version(Store *store)
{
    sqlite3_stmt *query =
        database_query(store,
                       "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master) "
                       "FROM pragma_user_version, pragma_application_id",
                       NULL);
    int version = 0, application = 0, tables = 0;

    while (database_next(store, query)) {
        version = sqlite3_column_int(query, 0);
        application = sqlite3_column_int(query, 1);
        tables = sqlite3_column_int(query, 2);
    }
    if (version == 0 && tables == 0)
        return 0;
    if (application != SCHEMA_APPLICATION_ID || version < 1)
        shun(store, "is damaged, or is not Wolfwood's");
    else if (version > SCHEMA_VERSION)
        shun(store, "is from a newer Wolfwood");
    return version;
}

static int connect_to(Store *store, const char *name, int flags)
{
    if (!succeeded(store, sqlite3_open_v2(name, &store->db, flags | SQLITE_OPEN_NOMUTEX, NULL)))
        return 0;
    sqlite3_busy_handler(store->db, wait_a_little, NULL);

    int version = read_version(store);
    execute(store, "PRAGMA cache_size = 16; PRAGMA synchronous = NORMAL;"
                   "PRAGMA journal_size_limit = 4194304; PRAGMA temp_store = MEMORY");
    return version;
}

/*
 * Even a reader must make files beside the database. Where it cannot, and no log holds newer
 * pages, nobody can be writing either, so the file is safe to read without them.
 */
static int borrow(Store *store)
{
    Buffer name = {0};
    struct stat log;
    int version = 0;

    buffer_printf(&name, "%s-wal", store->path);
    if (stat(name.data, &log) != 0 || log.st_size == 0) {
        name.length = 0;
        buffer_printf(&name, "file:");
        for (const char *c = store->path; *c; c++)
            buffer_printf(&name, "%%%02x", (unsigned char)*c);
        buffer_printf(&name, "?immutable=1");
        disconnect(store);
        store->failed = false;
        store->borrowed = true;
        version = connect_to(store, name.data, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI);
    }
    buffer_free(&name);
    return version;
}

static void migrate(Store *store)
{
    char stamp[128];
    int status, tries = 0;

    /* This one can be refused without the handler being asked, to avoid a deadlock. */
    do
        status = sqlite3_exec(store->db, "PRAGMA journal_mode = WAL", NULL, NULL, NULL);
    while (status == SQLITE_BUSY && wait_a_little(NULL, tries++));
    succeeded(store, status);

    execute(store, "BEGIN IMMEDIATE");
    for (int step = read_version(store); !store->failed && step < SCHEMA_VERSION; step++)
        execute(store, schema_steps[step]);
    snprintf(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT",
             SCHEMA_APPLICATION_ID, SCHEMA_VERSION);
    execute(store, stamp);
}

/* SQLite would let others read it. The files that it makes beside it take the same permissions. */
static void create_file(Store *store)
{
    Error cause;

    if (!file_make_parents(store->path, &cause)) {
        database_refuse(store, "%s",
                        store->guest_key ? "the host has no folder for it" : cause.text);
        return;
    }

    int file = open(store->path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    if (file < 0)
        database_refuse_errno(store, errno);
    else
        close(file);
}

static void open_database(Store *store, Access kind)
{
    if (access(store->path, F_OK) != 0) {
        if (kind == ACCESS_READ)
            return;
        if (!*store->path)
            database_refuse(store, "there is no home folder");
        else
            create_file(store);
    }
    if (store->failed)
        return;

    int version = connect_to(store, store->path, SQLITE_OPEN_READWRITE);
    if (store->failed && !store->shunned && kind == ACCESS_READ)
        version = borrow(store);
    if (!store->failed && version < SCHEMA_VERSION && (version > 0 || kind == ACCESS_WRITE))
        migrate(store);
    if (store->failed || (version == 0 && kind == ACCESS_READ))
        disconnect(store);
}

/* Writing to a damaged file could spoil what might still be rescued from it. */
static void check_for_damage(Store *store)
{
    if (database_run(store, "PRAGMA page_count", NULL) <= CHECKED_PAGES &&
        database_run(store, "SELECT quick_check <> 'ok' FROM pragma_quick_check(1)", NULL))
        shun(store, "is damaged");
    store->checked = !store->failed;
}

void database_begin(Store *store, Access access)
{
    pthread_mutex_lock(&store->mutex);
    store->failed = store->shunned;
    if (!store->db && !store->failed)
        open_database(store, access);
    if (access == ACCESS_WRITE && !store->checked)
        check_for_damage(store);
    execute(store, access == ACCESS_WRITE ? "BEGIN IMMEDIATE" : "BEGIN");

    /* A newer release may have changed the tables while this one was running. */
    if (database_run(store, "PRAGMA user_version", NULL) > SCHEMA_VERSION)
        shun(store, "is from a newer Wolfwood");
}

bool database_end(Store *store, Error *error)
{
    execute(store, "COMMIT");

    bool done = !store->failed;
    if (!done)
        *error = store->why;
    if (store->db && !sqlite3_get_autocommit(store->db))
        sqlite3_exec(store->db, "ROLLBACK", NULL, NULL, NULL);

    /* A database that was opened read-only stays so, even after the fault is mended. */
    if (store->db && (store->borrowed || sqlite3_db_readonly(store->db, "main")))
        disconnect(store);
    pthread_mutex_unlock(&store->mutex);
    return done;
}
