/* Where the stand-ins for screen readers note what they get: a line each, in UTF-8. */

#include <stdio.h>
#include <windows.h>

static void note(const char *kind, const wchar_t *text)
{
    static char bytes[1 << 16];
    FILE *log = fopen("C:\\heard.txt", "ab");
    WideCharToMultiByte(CP_UTF8, 0, text, -1, bytes, sizeof bytes, NULL, NULL);
    fprintf(log, "%s %s\n", kind, bytes);
    fclose(log);
}
