/*
 * Events as bytes, for recordings and for watchers. The stream names every kind that it uses, so
 * it plays the same after the enums are renumbered, and a reader skips kinds that it does not know.
 *
 * Each EVENT_LEVEL starts afresh: a stream can be entered, or joined to another, at any of them.
 */
#ifndef WOLFWOOD_STORE_STREAM_H
#define WOLFWOOD_STORE_STREAM_H

#include "base/buffer.h"
#include "game/event.h"

typedef struct StreamWriter StreamWriter;
typedef struct StreamReader StreamReader;

typedef enum StreamStatus {
    STREAM_EVENT,
    STREAM_MORE,    /* the bytes end before the next event does */
    STREAM_DAMAGED, /* or from a later release: the error says which */
} StreamStatus;

StreamWriter *stream_writer_new(void);
void stream_writer_free(StreamWriter *writer);

/* Add one event to `out`. The first must be an EVENT_LEVEL. */
void stream_write(StreamWriter *writer, const Event *event, Buffer *out);

StreamReader *stream_reader_new(void);
void stream_reader_free(StreamReader *reader);

/*
 * Read the event at *offset and move past it. After STREAM_MORE, add bytes and call again; those
 * before *offset may be dropped. The bytes may be a stranger's: an event is given only if its cell,
 * actor and names are in range. Its stage lasts until the next EVENT_LEVEL.
 */
StreamStatus stream_read(StreamReader *reader, const Buffer *bytes, int *offset, Event *event,
                         Error *error);

#endif
