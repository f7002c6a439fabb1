// Writes the records of a traced C or C++ program. It is compiled as either language.
#include "ojkit_trace.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#ifdef __cplusplus
#include <exception>
#endif

enum { LONGEST_STRING = 200 };

struct ojkit_counters ojkit_now;

static FILE *records;
static long most_calls, cells_left, cells_in_a_variable, items_in_a_list, room;
static int needs_comma, functions_seen;
static long long deepest, all_granted, next_totals;
static long long granted[OJKIT_FUNCTIONS][OJKIT_LEVELS];
static long long calls_of[OJKIT_FUNCTIONS], calls_at[OJKIT_LEVELS];

// Fills `calls_of` and `calls_at` from the passes that have been used, and returns the total.
static long long count_calls(void) {
    long long total = 0;
    for (int function = 0; function < functions_seen; function++) calls_of[function] = 0;
    for (long long level = 0; level < deepest && level < OJKIT_LEVELS; level++) {
        calls_at[level] = 0;
        for (int function = 0; function < functions_seen; function++) {
            long long calls = granted[function][level] - ojkit_now.passes[function][level];
            calls_of[function] += calls;
            calls_at[level] += calls;
        }
        total += calls_at[level];
    }
    return total;
}

static void begin_item(void) {
    if (needs_comma) fputc(',', records);
    needs_comma = 1;
}

static void write_counts(const long long *counts, long long length) {
    ojkit_open_list();
    for (long long at = 0; at < length; at++) {
        begin_item();
        fprintf(records, "%.0f", (double)counts[at]);
    }
    ojkit_close_list();
}

static void write_totals(int is_final) {
    count_calls();
    fprintf(records, "[\"totals\",%d,%.0f", is_final, (double)deepest);
    needs_comma = 1;
    write_counts(calls_of, OJKIT_FUNCTIONS);
    write_counts(calls_at, ojkit_level(deepest));
    ojkit_end_record();
}

static void write_final_totals(void) { write_totals(1); }

static void open_records(void) {
    const char *path = getenv("OJKIT_TRACE"), *limits = getenv("OJKIT_TRACE_LIMITS");
    if (!path || !limits) abort();
    records = fopen(path, "ab");
    int read = sscanf(limits, "%ld %ld %ld %ld", &most_calls, &cells_left, &cells_in_a_variable,
                      &items_in_a_list);
    if (!records || read != 4) abort();
    atexit(write_final_totals);
}

int ojkit_look(int function) {
    if (!records) open_records();
    if (ojkit_now.depth > deepest) deepest = ojkit_now.depth;
    if (function >= functions_seen) functions_seen = function + 1;
    int is_detailed = all_granted < most_calls && cells_left > 0;
    long long level = ojkit_level(ojkit_now.depth - 1);
    long long passes = is_detailed || level == OJKIT_LEVELS - 1 ? 0 : granted[function][level] / 8;
    ojkit_now.passes[function][level] = passes;
    granted[function][level] += passes + 1;
    all_granted += passes + 1;
    if (!is_detailed && all_granted >= next_totals) {
        // A program that is killed leaves at least these.
        write_totals(0);
        next_totals = all_granted + all_granted / 8;
    }
    return is_detailed;
}

void ojkit_flush_stdout(void) { fflush(stdout); }

static long bytes_printed(void (*flush)(void)) {
    struct stat output;
    if (!flush) return -1;
    flush();
    return fstat(1, &output) == 0 ? (long)output.st_size : -1;
}

void ojkit_begin_call(int function, void (*flush)(void)) {
    fprintf(records, "[\"call\",%d,%d,%ld,%d", (int)ojkit_now.depth, (int)ojkit_now.line,
            bytes_printed(flush), function);
    needs_comma = 1;
}

void ojkit_begin_return(int line, int has_thrown, void (*flush)(void)) {
#ifdef __cpp_lib_uncaught_exceptions
    has_thrown = has_thrown || std::uncaught_exceptions() > 0;
#endif
    fprintf(records, "[\"return\",%d,%d,%ld,%.0f,%d", (int)ojkit_now.depth, line,
            bytes_printed(flush), (double)count_calls(), has_thrown);
    needs_comma = 1;
}

void ojkit_end_record(void) {
    fputs("]\n", records);
    fflush(records);
}

void ojkit_begin_variable(void) { room = cells_in_a_variable; }

void ojkit_open_list(void) {
    begin_item();
    fputc('[', records);
    needs_comma = 0;
}

int ojkit_has_room(int items_shown) {
    cells_left--;
    if (items_shown < items_in_a_list && room-- > 0) return 1;
    ojkit_nothing();
    return 0;
}

void ojkit_close_list(void) {
    fputc(']', records);
    needs_comma = 1;
}

static void write_word(const char *word) {
    begin_item();
    fputs(word, records);
}

static void write_number(const char *sign, unsigned long long size) {
    // Some Windows libraries cannot print 64 bits.
    char digits[24] = {0};
    int first = 23;
    do digits[--first] = (char)('0' + size % 10);
    while (size /= 10);
    begin_item();
    fprintf(records, "\"%s%s\"", sign, digits + first);
}

static void write_quoted(const char *quote, const char *text, unsigned long long length) {
    // A long text is mostly output being gathered, so its end matters most.
    int is_cut = length > LONGEST_STRING;
    begin_item();
    fprintf(records, "\"%s%s", quote, is_cut ? "\\u2026" : "");
    for (unsigned long long at = is_cut ? length - LONGEST_STRING : 0; at < length; at++) {
        unsigned char byte = (unsigned char)text[at];
        int needs_escape = byte < ' ' || byte == '"' || byte == '\\';
        fprintf(records, needs_escape ? "\\u%04x" : "%c", byte);
    }
    fprintf(records, "%s\"", quote);
}

void ojkit_nothing(void) { write_word("null"); }
void ojkit_unknown(void) { write_word("\"?\""); }
void ojkit_truth(int value) { write_word(value ? "\"true\"" : "\"false\""); }
void ojkit_unsigned(unsigned long long value) { write_number("", value); }
void ojkit_string(const char *text, unsigned long long length) { write_quoted("\\\"", text, length); }

void ojkit_signed(long long value) {
    unsigned long long bits = (unsigned long long)value;
    write_number(value < 0 ? "-" : "", value < 0 ? 0 - bits : bits);
}

void ojkit_real(double value) {
    begin_item();
    fprintf(records, "\"%.15g\"", value);
}

void ojkit_letter(char value) {
    if (value >= ' ' && value <= '~') write_quoted("'", &value, 1);
    else ojkit_signed(value);
}
