#include "store/quota.h"

#include "store/database.h"

static int64_t host_bytes(Store *store)
{
    int64_t pages = database_run(store, "PRAGMA page_count", NULL);

    pages -= database_run(store, "PRAGMA freelist_count", NULL);
    return pages * database_run(store, "PRAGMA page_size", NULL);
}

static int64_t guest_bytes(Store *store)
{
    return database_run(store,
                        "SELECT sum(bytes + coalesce(length(saves.data), 0)"
                        "  + coalesce(length(campaigns.data), 0)) FROM runs"
                        " LEFT JOIN saves ON saves.run = id"
                        " LEFT JOIN campaigns ON campaigns.run = id WHERE player = ?",
                        WITH(NUMBER(store->player)));
}

const char *quota_reached(Store *store)
{
    Quota quota = store->quota;

    if (quota.guest_bytes > 0 && guest_bytes(store) >= quota.guest_bytes)
        return "your share of this host is full: please delete some of your runs";
    if (quota.host_bytes > 0 && host_bytes(store) >= quota.host_bytes)
        return "sorry, this host has no room for more";
    return NULL;
}

void quota_require(Store *store)
{
    const char *reached = quota_reached(store);

    if (reached)
        database_refuse(store, "%s", reached);
}
