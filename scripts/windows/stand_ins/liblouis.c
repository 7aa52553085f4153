/* A stand-in for liblouis, which shows which copy the game chose and that its tables open.
 *
 *   x86_64-w64-mingw32-gcc -shared -O2 -s -DVERSION=1.0.given liblouis.c -o liblouis.dll
 *
 * It opens a table and all that it includes by their narrow names, as liblouis does, but obeys
 * no rule in them. Each character becomes one cell of six dots, in North American ASCII braille.
 * -DCHARACTER=uint16_t gives it characters of two bytes.
 */
#include <ctype.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#define CALL __stdcall
#define EXPORT __declspec(dllexport)
#else
#define CALL
#define EXPORT
#endif
#ifndef CHARACTER
#define CHARACTER uint32_t
#endif
#define QUOTE(text) #text
#define QUOTED(macro) QUOTE(macro)

enum { LONGEST = 1024, MOST_TABLES = 256, UNICODE_CELLS = 0x2800 };

/* The place of a character is its pattern of dots. */
static const char CHARACTERS[] = " a1b'k2l@cif/msp\"e3h9o6r^djg>ntq,*5<-u8v.%[$+x!&;:4\\0z7(_?w]#y)=";

static char **(CALL *resolver)(const char *names, const char *includer);
static char *loaded[MOST_TABLES];

static int read_tables(const char *names, const char *includer);

static int read_file(const char *path) {
    FILE *file = fopen(path, "rb");
    char line[LONGEST], name[LONGEST];
    int fine = 1;
    if (!file) return 0;
    while (fine && fgets(line, sizeof line, file))
        if (sscanf(line, " include %s", name) == 1) fine = read_tables(name, path);
    fclose(file);
    return fine;
}

static int try_folder(const char *folder, int length, const char *name) {
    char path[2 * LONGEST];
    snprintf(path, sizeof path, "%.*s/%s", length, folder, name);
    return length > 0 && read_file(path);
}

/* Without a resolver: beside the including table, as it is named, and on LOUIS_TABLEPATH. */
static int search(const char *name, const char *includer) {
    int length = includer ? (int)strlen(includer) : 0;
    while (length > 0 && !strchr("/\\", includer[--length])) {}
    if ((includer && try_folder(includer, length, name)) || read_file(name)) return 1;
    for (const char *rest = getenv("LOUIS_TABLEPATH"); rest && *rest; rest += *rest == ',') {
        length = (int)strcspn(rest, ",");
        if (try_folder(rest, length, name)) return 1;
        rest += length;
    }
    return 0;
}

static int read_tables(const char *names, const char *includer) {
    int fine = 1;
    if (resolver) {
        /* The answer holds only until the next question, which an include asks. */
        char **answer = resolver(names, includer), *paths[MOST_TABLES];
        int count = 0;
        if (!answer) return 0;
        for (; count < MOST_TABLES && answer[count]; count++) paths[count] = strdup(answer[count]);
        for (int i = 0; i < count; i++) {
            fine = fine && read_file(paths[i]);
            free(paths[i]);
        }
        return fine;
    }
    for (; fine && *names; names += *names == ',') {
        char name[LONGEST];
        int length = (int)strcspn(names, ",");
        snprintf(name, sizeof name, "%.*s", length, names);
        fine = search(name, includer);
        names += length;
    }
    return fine;
}

EXPORT const char *CALL lou_version(void) { return QUOTED(VERSION); }

EXPORT int CALL lou_charSize(void) { return sizeof(CHARACTER); }

EXPORT void CALL lou_setLogLevel(int level) { (void)level; }

EXPORT void CALL lou_registerTableResolver(char **(CALL *given)(const char *, const char *)) {
    resolver = given;
}

/* A table is read once, and from then on known by its name. */
EXPORT int CALL lou_checkTable(const char *names) {
    int i = 0;
    for (; i < MOST_TABLES && loaded[i]; i++)
        if (strcmp(loaded[i], names) == 0) return 1;
    if (i == MOST_TABLES || !read_tables(names, NULL)) return 0;
    loaded[i] = strdup(names);
    return 1;
}

static CHARACTER cell(CHARACTER character) {
    if (character >> 8 == UNICODE_CELLS >> 8) return character;
    const char *found = character < 128 ? strchr(CHARACTERS, tolower(character)) : NULL;
    return UNICODE_CELLS + (found ? found - CHARACTERS : 63);
}

/* As in liblouis, a NUL or a full buffer ends the work, and neither is an error. */
EXPORT int CALL lou_translate(const char *names, const CHARACTER *text, int *length,
                              CHARACTER *cells, int *room, void *emphasis, char *spacing,
                              int *cell_places, int *text_places, int *cursor, int mode) {
    int i = 0;
    if (!lou_checkTable(names)) return 0;
    for (; i < *length && i < *room && text[i]; i++) {
        cells[i] = cell(text[i]);
        if (text_places) text_places[i] = i;
    }
    *length = *room = i;
    return 1;
}

EXPORT int CALL lou_backTranslateString(const char *names, const CHARACTER *dots, int *length,
                                        CHARACTER *text, int *room, void *emphasis,
                                        char *spacing, int mode) {
    int i = 0;
    if (!lou_checkTable(names)) return 0;
    for (; i < *length && i < *room && dots[i]; i++) text[i] = CHARACTERS[dots[i] & 63];
    *length = *room = i;
    return 1;
}
