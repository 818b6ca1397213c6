/* What a guest's terminal sends is a stranger's input. */
#include <assert.h>

#include "base/text.h"
#include "term/decoder.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Decoder decoder = {0};

    for (size_t at = 0, count; at < size; at += count) {
        count = int64_min(1 + data[at] % 64, (int64_t)(size - at));
        decoder_add(&decoder, data + at, count, 0);
        while (decoder_busy(&decoder)) {
            Input input = decoder_next(&decoder);

            assert(input.at.x >= 0 && input.at.y >= 0);
            assert(input.character == 0 || !text_is_control(input.character));
            assert(input.kind != INPUT_KEY || input.key != KEYCODE_NONE);
        }
        if (data[at] % 5 == 0)
            decoder_give_up(&decoder);
    }
    return 0;
}
