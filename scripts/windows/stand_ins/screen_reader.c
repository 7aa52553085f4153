/* Looks to other programs like a running NVDA, JAWS or Narrator, as its argument says.
 *
 * It prints a line once it can be found, and ends with its standard input. It reads no window.
 */

#include <rpc.h>
#include <string.h>

#include "heard.h"

/* A string on the wire follows its room, its offset and its length. */
#define BEFORE_TEXT 12

static void __RPC_STUB serve(RPC_MESSAGE *call)
{
    const wchar_t *text = (const wchar_t *)((const char *)call->Buffer + BEFORE_TEXT);
    /* The first call only asks whether NVDA is running. */
    switch (call->ProcNum & ~RPC_FLAGS_VALID_BIT) {
    case 1: note("speech", text); break;
    case 2: note("silence", L""); break;
    case 3: note("braille", text); break;
    }
    call->BufferLength = sizeof(DWORD);
    I_RpcGetBuffer(call);
    *(DWORD *)call->Buffer = ERROR_SUCCESS;
}

static BOOL become_nvda(void)
{
    static RPC_DISPATCH_FUNCTION calls[] = {serve, serve, serve, serve};
    static RPC_DISPATCH_TABLE table = {ARRAYSIZE(calls), calls, 0};
    static RPC_SERVER_INTERFACE controller = {.Length = sizeof controller, .DispatchTable = &table};
    char endpoint[64];
    DWORD session;
    ProcessIdToSessionId(GetCurrentProcessId(), &session);
    sprintf(endpoint, "NvdaCtlr.%lu.Default", session);
    controller.InterfaceId.SyntaxVersion.MajorVersion = 1;
    controller.TransferSyntax.SyntaxVersion.MajorVersion = 2;
    UUID *own = &controller.InterfaceId.SyntaxGUID, *ndr = &controller.TransferSyntax.SyntaxGUID;
    return !UuidFromStringA((RPC_CSTR) "dff50b99-f7fd-4ca7-a82c-daeb3e025295", own)
        && !UuidFromStringA((RPC_CSTR) "8a885d04-1ceb-11c9-9fe8-08002b104860", ndr)
        && !RpcServerUseProtseqEpA((RPC_CSTR) "ncalrpc", 10, (RPC_CSTR)endpoint, NULL)
        && !RpcServerRegisterIf(&controller, NULL, NULL)
        && !RpcServerListen(1, 10, TRUE)
        /* For sitecustomize.py, which answers for this server where Wine cannot. */
        && CreateMutexA(NULL, FALSE, "NvdaStandIn");
}

/* Its words go to jaws.dll, in the caller's own process. */
static BOOL become_jaws(void)
{
    WNDCLASSA kind = {.lpfnWndProc = DefWindowProcA, .lpszClassName = "JFWUI2"};
    return RegisterClassA(&kind) && CreateWindowA("JFWUI2", "JAWS", 0, 0, 0, 0, 0, 0, 0, 0, 0);
}

static BOOL become(const char *name)
{
    if (strcmp(name, "Narrator") == 0)
        return CreateMutexA(NULL, FALSE, "NarratorRunning") != NULL;
    return strcmp(name, "NVDA") == 0 ? become_nvda() : become_jaws();
}

int main(int count, char **arguments)
{
    if (count != 2 || !become(arguments[1]))
        return 1;
    puts("running");
    fflush(stdout);
    while (getchar() != EOF) {}
    return 0;
}
