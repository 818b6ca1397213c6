#include "store/transaction.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/schema.h"

enum {
    PATIENCE_MS = 20000,
    NAP_MS = 2,
    QUICK_CHECK_PAGES = 512,  /* 2 MiB take a few milliseconds to check */
    LONG_CHECK_PAGES = 32768, /* 128 MiB hold up the first save for less than a second */
};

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

/* Its version, or 0 if it is empty. One statement, since another copy may be making it. */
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
        database_shun(store, "is damaged, or is not Wolfwood's");
    else if (version > SCHEMA_VERSION)
        database_shun(store, "is from a newer Wolfwood");
    return version;
}

static int connect_to(Store *store, const char *name, int flags)
{
    if (!database_succeeded(store,
                            sqlite3_open_v2(name, &store->db, flags | SQLITE_OPEN_NOMUTEX, NULL)))
        return 0;
    sqlite3_busy_handler(store->db, wait_a_little, NULL);

    int version = read_version(store);
    database_execute(store, "PRAGMA cache_size = 16; PRAGMA synchronous = NORMAL;"
                            "PRAGMA journal_size_limit = 4194304; PRAGMA temp_store = MEMORY");
    return version;
}

static bool has_log(const Store *store)
{
    char path[FILE_PATH_SIZE + 8];
    struct stat log;

    snprintf(path, sizeof path, "%s-wal", store->path);
    return stat(path, &log) == 0 && log.st_size > 0;
}

/*
 * Even a reader must make files beside the database. Where it cannot, and no log holds newer
 * pages, nobody can be writing either, so the file is safe to read without them.
 */
static int borrow(Store *store)
{
    Buffer name = {0};

    buffer_add_text(&name, "file:");
    for (const char *c = store->path; *c; c++)
        buffer_printf(&name, "%%%02x", (unsigned char)*c);
    buffer_add_text(&name, "?immutable=1");
    disconnect(store);
    store->failed = false;
    store->borrowed = true;

    int version = connect_to(store, name.data, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI);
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
    database_succeeded(store, status);

    database_execute(store, "BEGIN IMMEDIATE");
    for (int step = read_version(store); !store->failed && step < SCHEMA_VERSION; step++)
        database_execute(store, schema_steps[step]);
    snprintf(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT",
             SCHEMA_APPLICATION_ID, SCHEMA_VERSION);
    database_execute(store, stamp);
}

/* SQLite would let others read it. The files that it makes beside it take the same permissions. */
static void create_file(Store *store)
{
    Error cause;

    if (!*store->path) {
        database_refuse(store, "there is no home folder");
        return;
    }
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

/* Whether there is a file to open. Only a writer makes one. */
static bool find_file(Store *store, Access access)
{
    bool logged = has_log(store); /* first, since a new database has its header before its log */
    struct stat file;

    if (stat(store->path, &file) == 0) {
        /* SQLite would take it for a new one, and delete the log with the latest saves. */
        if (logged && file.st_size <= 1)
            database_shun(store, "is damaged");
    } else if (errno != ENOENT && errno != ENOTDIR) {
        database_refuse_errno(store, errno);
    } else if (access == ACCESS_READ) {
        return false;
    } else {
        create_file(store);
    }
    return !store->failed;
}

static void open_database(Store *store, Access access)
{
    int version = connect_to(store, store->path, SQLITE_OPEN_READWRITE);

    if (store->failed && !store->shunned && access == ACCESS_READ && !has_log(store))
        version = borrow(store);
    if (!store->failed && version < SCHEMA_VERSION && (version > 0 || access != ACCESS_READ))
        migrate(store);
    if (store->failed || (version == 0 && access == ACCESS_READ))
        disconnect(store);
}

/*
 * Writing to a damaged file could spoil what might still be rescued from it. A lease leaves a long
 * check to the first save, and stays in the log until then. Guests come too often for a long one.
 */
static void check_for_damage(Store *store, Access access)
{
    int64_t pages = database_run(store, "PRAGMA page_count", NULL);
    bool too_long = pages > (store->guest_key ? QUICK_CHECK_PAGES : LONG_CHECK_PAGES);
    bool put_off = !too_long && access == ACCESS_LEASE && pages > QUICK_CHECK_PAGES;

    if (!too_long && !put_off &&
        database_run(store, "SELECT quick_check <> 'ok' FROM pragma_quick_check(1)", NULL))
        database_shun(store, "is damaged");
    if (store->failed)
        return;
    store->checked = !put_off;
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, put_off, NULL);
}

/* SQLite would go on writing to a file that nobody can open again. */
static void check_for_removal(Store *store)
{
    int moved = 0;

    if (!store->failed)
        sqlite3_file_control(store->db, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    if (moved)
        database_refuse(store, "the database has been moved or deleted");
}

void transaction_begin(Store *store, Access access)
{
    pthread_mutex_lock(&store->mutex);
    store->failed = store->shunned;
    if (!store->db && !store->failed && find_file(store, access))
        open_database(store, access);
    if (access != ACCESS_READ)
        check_for_removal(store);
    if (access != ACCESS_READ && !store->checked)
        check_for_damage(store, access);
    database_execute(store, access == ACCESS_READ ? "BEGIN" : "BEGIN IMMEDIATE");

    /* A newer release may have changed the tables while this one was running. */
    if (database_run(store, "PRAGMA user_version", NULL) > SCHEMA_VERSION)
        database_shun(store, "is from a newer Wolfwood");
}

bool transaction_end(Store *store, Error *error)
{
    database_execute(store, "COMMIT");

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
