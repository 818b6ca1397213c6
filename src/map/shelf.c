#include "map/shelf.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <string.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "map/checker.h"
#include "map/load.h"
#include "map/reader.h"
#include "map/shipped.h"

/* What lies beside maps in a folder without being one, in lower case. */
static const char *const passed_over[] = {
    ".*",       "*~",       "#*#",     "*.bak",     "*.orig",      "*.md",   "*.pdf",
    "*.png",    "*.jpg",    "*.jpeg",  "*.gif",     "*.zip",       "*.scen", "readme*",
    "copying*", "licen?e*", "notice*", "thumbs.db", "desktop.ini",
};

static void add_source(Shelf *shelf, const char *source)
{
    shelf->items = memory_grow(shelf->items, &shelf->capacity, shelf->count + 1, sizeof(ShelfItem));
    shelf->items[shelf->count++] =
        (ShelfItem){.source = memory_copy(source, strlen(source) + 1, 1)};
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static int folded(char c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : (unsigned char)c;
}

/* Runs of digits compare as numbers, and letters without their case, in every locale. */
static int compare_naturally(const char *a, const char *b)
{
    while (*a && *b) {
        if (is_digit(*a) && is_digit(*b)) {
            a += strspn(a, "0");
            b += strspn(b, "0");
            int a_digits = (int)strspn(a, "0123456789"), b_digits = (int)strspn(b, "0123456789");
            int order = a_digits != b_digits ? a_digits - b_digits : strncmp(a, b, a_digits);
            if (order)
                return order;
            a += a_digits;
            b += b_digits;
        } else if (folded(*a) == folded(*b)) {
            a++;
            b++;
        } else {
            break;
        }
    }
    return folded(*a) - folded(*b);
}

static int compare_items(const void *left, const void *right)
{
    const ShelfItem *a = left, *b = right;
    int order = compare_naturally(a->source, b->source);

    return order ? order : strcmp(a->source, b->source);
}

static bool is_passed_over(const char *name)
{
    char lower[FILE_PATH_SIZE] = "";

    for (size_t i = 0; name[i] && i + 1 < sizeof lower; i++)
        lower[i] = (char)folded(name[i]);
    for (int i = 0; i < COUNT_OF(passed_over); i++)
        if (fnmatch(passed_over[i], lower, 0) == 0)
            return true;
    return false;
}

static bool add_folder(Shelf *shelf, const char *folder, Error *error)
{
    DIR *directory = opendir(folder);
    int first = shelf->count;

    if (!directory)
        return error_set(error, "%s: %s", folder, strerror(errno));
    for (const struct dirent *entry; (entry = readdir(directory));) {
        Buffer path = {0};
        struct stat status;

        buffer_printf(&path, "%s%s%s", folder, folder[strlen(folder) - 1] == '/' ? "" : "/",
                      entry->d_name);
        /* A dangling link stays, to be reported. A pipe would hang the reader. */
        if (!is_passed_over(entry->d_name) &&
            (stat(path.data, &status) != 0 || S_ISREG(status.st_mode)))
            add_source(shelf, path.data);
        buffer_free(&path);
    }
    closedir(directory);
    if (shelf->count == first)
        return error_set(error, "%s: there are no maps in this folder", folder);
    qsort(shelf->items + first, shelf->count - first, sizeof(ShelfItem), compare_items);
    return true;
}

bool shelf_add(Shelf *shelf, const char *source, Error *error)
{
    struct stat status;
    bool exists = stat(source, &status) == 0;

    if (exists && S_ISDIR(status.st_mode))
        return add_folder(shelf, source, error);
    add_source(shelf, source);
    shelf->items[shelf->count - 1].shipped = !exists && words_find(&shipped_words, source) >= 0;
    return true;
}

static void copy_first_comment(const Draft *draft, char *out, size_t size)
{
    const char *comment = draft->above.length ? draft->above.data : "";
    Buffer line = {0};

    while (*comment && *comment != ';')
        comment = strchr(comment, '\n') + 1;
    comment += strspn(comment, "; \t");
    buffer_add(&line, comment, strcspn(comment, "\n"));
    text_clean(out, size, line.data);
    buffer_free(&line);
}

/* Of the warnings that mean the map may not be what its maker sees, the gravest. */
static void write_note(ShelfItem *item, const Draft *draft, Point start, const Findings *findings)
{
    if (findings->totals[PROBLEM_THICKET_WALLS])
        text_clean(item->note, sizeof item->note, "The map has a 'w', so '#' is thicket, not wall");
    else if (findings->totals[PROBLEM_CASE])
        text_clean(item->note, sizeof item->note, "The legend's letter counts in both cases");
    else if (findings->totals[PROBLEM_UNKNOWN])
        checker_note(draft, start, item->note, sizeof item->note);
    else if (findings->totals[PROBLEM_INDENT])
        text_clean(item->note, sizeof item->note, "The indent of the rows is read as ground");
}

static bool read_item(const ShelfItem *item, Draft *draft, const char *legend, Findings *findings)
{
    if (!item->shipped)
        return reader_read(draft, item->source, legend, findings);
    const char *text = shipped_maps[words_find(&shipped_words, item->source)].text;
    return reader_read_text(draft, item->source, text, strlen(text), legend, findings);
}

static bool load_item(ShelfItem *item, Map *map, const char *legend)
{
    Findings findings = {0};
    Draft draft;

    if (read_item(item, &draft, legend, &findings) && load_draft(map, &draft, &findings)) {
        memcpy(item->name, map->name, sizeof item->name);
        copy_first_comment(&draft, item->about, sizeof item->about);
        write_note(item, &draft, map->sam, &findings);
    } else {
        text_clean(item->name, sizeof item->name, file_name(item->source));
        map_free(map);
    }
    item->broken = !findings_pass(&findings, item->source, &item->error);
    findings_free(&findings);
    draft_free(&draft);
    return !item->broken;
}

void shelf_browse(Shelf *shelf, const char *folder)
{
    Error no_folder;

    *shelf = (Shelf){0};
    for (int i = 0; i < shipped_words.count; i++) {
        add_source(shelf, shipped_maps[i].name);
        shelf->items[i].shipped = true;
    }
    if (folder)
        add_folder(shelf, folder, &no_folder);
    shelf->maps = memory_new(shelf->count, sizeof *shelf->maps);
    for (int i = 0; i < shelf->count; i++)
        load_item(&shelf->items[i], &shelf->maps[i], NULL);
}

bool shelf_campaign(Shelf *shelf, char *const *sources, int source_count, const char *legend,
                    Error *error)
{
    bool ok = true;

    *shelf = (Shelf){0};
    for (int i = 0; ok && i < source_count; i++)
        ok = shelf_add(shelf, sources[i], error);
    shelf->maps = memory_new(shelf->count, sizeof *shelf->maps);
    for (int i = 0; ok && i < shelf->count; i++)
        if (!load_item(&shelf->items[i], &shelf->maps[i], legend))
            ok = error_set(error, "%s", shelf->items[i].error.text);
    if (!ok)
        shelf_free(shelf);
    return ok;
}

void shelf_free(Shelf *shelf)
{
    for (int i = 0; i < shelf->count; i++) {
        free(shelf->items[i].source);
        if (shelf->maps)
            map_free(&shelf->maps[i]);
    }
    free(shelf->items);
    free(shelf->maps);
    *shelf = (Shelf){0};
}
