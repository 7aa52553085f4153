/* access-game.exe: runs the game with the Python in bin, and keeps its errors on the screen. */

#include <stdlib.h>
#include <wchar.h>
#include <windows.h>

#include "launcher.h"

/* Windows allows no longer path or command line. */
#define LONGEST 32768
#define LONGEST_SENTENCE 512
#define FAILED_TO_START 1
#define INTERRUPTED 130

static HANDLE volatile game;

static BOOL is_console(DWORD stream)
{
    DWORD mode;
    return GetConsoleMode(GetStdHandle(stream), &mode);
}

/* A shell would be a second process on the console, and would keep the window open itself. */
static BOOL owns_window(void)
{
    DWORD processes[2];
    return GetConsoleProcessList(processes, 2) == 1 && is_console(STD_INPUT_HANDLE)
        && is_console(STD_OUTPUT_HANDLE);
}

static void write_text(DWORD stream, const wchar_t *text)
{
    DWORD written;
    char bytes[3 * LONGEST_SENTENCE];
    if (is_console(stream)) {
        WriteConsoleW(GetStdHandle(stream), text, wcslen(text), &written, NULL);
        return;
    }
    int size = WideCharToMultiByte(CP_UTF8, 0, text, wcslen(text), bytes, sizeof bytes, NULL, NULL);
    WriteFile(GetStdHandle(stream), bytes, size, &written, NULL);
}

static void say(DWORD stream, UINT sentence)
{
    wchar_t text[LONGEST_SENTENCE];
    UINT language = PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_GERMAN ? GERMAN : ENGLISH;
    LoadStringW(GetModuleHandleW(NULL), language + sentence, text, LONGEST_SENTENCE);
    write_text(stream, text);
    write_text(stream, L"\r\n");
}

static void say_why_it_cannot_start(DWORD error)
{
    wchar_t reason[LONGEST_SENTENCE];
    DWORD flags = FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS;
    if (!FormatMessageW(flags, NULL, error, 0, reason, LONGEST_SENTENCE, NULL))
        wsprintfW(reason, L"%lu\r\n", error);
    say(STD_ERROR_HANDLE, CANNOT_START);
    /* Some of Windows' sentences leave a gap for the program's name. */
    wchar_t *gap = wcsstr(reason, L"%1");
    if (gap)
        *gap = 0;
    write_text(STD_ERROR_HANDLE, reason);
    if (gap) {
        write_text(STD_ERROR_HANDLE, L"python.exe");
        write_text(STD_ERROR_HANDLE, gap + 2);
    }
}

/* Screen reader users press these to stop the speech, or to begin a command that reviews it. */
static BOOL is_modifier(WORD key)
{
    switch (key) {
    case VK_CONTROL: case VK_SHIFT: case VK_MENU: case VK_LWIN: case VK_RWIN:
    case VK_INSERT: case VK_CAPITAL: case VK_NUMLOCK: case VK_SCROLL:
        return TRUE;
    }
    return FALSE;
}

static void wait_for_key(void)
{
    HANDLE keyboard = GetStdHandle(STD_INPUT_HANDLE);
    INPUT_RECORD input;
    DWORD mode, count;
    /* Ctrl+C is now a key like any other, and Insert must not arrive as an escape code. */
    GetConsoleMode(keyboard, &mode);
    SetConsoleMode(keyboard, mode & ~(ENABLE_PROCESSED_INPUT | ENABLE_VIRTUAL_TERMINAL_INPUT));
    FlushConsoleInputBuffer(keyboard);
    say(STD_OUTPUT_HANDLE, PRESS_A_KEY);
    while (ReadConsoleInputW(keyboard, &input, 1, &count)) {
        const KEY_EVENT_RECORD *key = &input.Event.KeyEvent;
        if (input.EventType == KEY_EVENT && key->bKeyDown && !is_modifier(key->wVirtualKeyCode))
            return;
    }
}

/* The game gets the same events, and decides what they mean. */
static BOOL WINAPI leave_to_game(DWORD event)
{
    /* After any other event, returning ends this process, and so the game before it is ready. */
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT && game)
        WaitForSingleObject(game, INFINITE);
    return TRUE;
}

/* The command line after the program's name, with its quotes as they were typed. */
static const wchar_t *arguments(void)
{
    const wchar_t *rest = GetCommandLineW();
    for (BOOL quoted = FALSE; *rest && (quoted || (*rest != L' ' && *rest != L'\t')); rest++)
        quoted ^= *rest == L'"';
    return rest;
}

/* Windows ends the job's processes when its handle closes, however this process ends. */
static void end_with_launcher(HANDLE process)
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {0};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_BREAKAWAY_OK;
    HANDLE job = CreateJobObjectW(NULL, NULL);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, process);
}

/* What the player set for another Python must reach neither the game nor its workers. */
static void isolate_python(void)
{
    wchar_t *variables = GetEnvironmentStringsW();
    for (wchar_t *next = variables; *next;) {
        wchar_t *name = next;
        next += wcslen(next) + 1;
        if (_wcsnicmp(name, L"PYTHON", 6) == 0 || _wcsnicmp(name, L"NUMBA_", 6) == 0) {
            name[wcscspn(name, L"=")] = 0;
            SetEnvironmentVariableW(name, NULL);
        }
    }
    FreeEnvironmentStringsW(variables);
    SetEnvironmentVariableW(L"PYTHONNOUSERSITE", L"1");
}

static DWORD run_game(void)
{
    static wchar_t python[LONGEST + 32], command[2 * LONGEST + 64];
    GetModuleFileNameW(NULL, python, LONGEST);
    wcscpy(wcsrchr(python, L'\\'), L"\\bin\\python.exe");
    if (GetFileAttributesW(python) == INVALID_FILE_ATTRIBUTES) {
        say(STD_ERROR_HANDLE, NOT_UNPACKED);
        return FAILED_TO_START;
    }
    wcscat(wcscat(wcscpy(command, L"\""), python), L"\" -I -m access_game");
    wcscat(command, arguments());

    STARTUPINFOW startup = {.cb = sizeof startup};
    PROCESS_INFORMATION started;
    isolate_python();
    SetConsoleCtrlHandler(leave_to_game, TRUE);
    if (!CreateProcessW(
            python, command, NULL, NULL, TRUE, CREATE_SUSPENDED, NULL, NULL, &startup, &started)) {
        say_why_it_cannot_start(GetLastError());
        return FAILED_TO_START;
    }
    game = started.hProcess;
    end_with_launcher(game);
    ResumeThread(started.hThread);

    DWORD status = FAILED_TO_START;
    WaitForSingleObject(game, INFINITE);
    GetExitCodeProcess(game, &status);
    return status;
}

int wmain(void)
{
    BOOL double_clicked = owns_window();
    if (double_clicked)
        SetConsoleTitleW(L"access-game");
    DWORD status = run_game();
    if (double_clicked && status != 0 && status != INTERRUPTED && status != CONTROL_C_EXIT)
        wait_for_key();
    return status;
}
