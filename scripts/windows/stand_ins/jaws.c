/* Stands in for the COM class through which programs hand text to JAWS. */

#include "heard.h"

/* One object serves as the class's factory, and another as its only instance. */
typedef struct { void **methods; } Object;

static HRESULT WINAPI as_any_interface(Object *self, REFIID wanted, void **found)
{
    *found = self;
    return S_OK;
}

static ULONG WINAPI keep_alive(Object *self) { return 1; }

static HRESULT WINAPI say_string(Object *self, BSTR text, VARIANT_BOOL flush, VARIANT_BOOL *done)
{
    if (flush)
        note("silence", L"");
    note("speech", text);
    *done = VARIANT_TRUE;
    return S_OK;
}

static HRESULT WINAPI stop_speech(Object *self)
{
    note("silence", L"");
    return S_OK;
}

static HRESULT WINAPI run_function(Object *self, BSTR call, VARIANT_BOOL *done)
{
    static wchar_t text[1 << 14];
    int end = 0;
    swscanf(call, L"BrailleString(\"%16000l[^\"]\")%n", text, &end);
    *done = end && !call[end] ? VARIANT_TRUE : VARIANT_FALSE;
    note(*done ? "braille" : "unknown", *done ? text : call);
    return S_OK;
}

static void *api_methods[] = {
    as_any_interface, keep_alive, keep_alive,
    [8] = say_string, [9] = stop_speech, [12] = run_function,
};
static Object api = {api_methods};

static HRESULT WINAPI create(Object *self, void *outer, REFIID wanted, void **made)
{
    return as_any_interface(&api, wanted, made);
}

static void *factory_methods[] = {as_any_interface, keep_alive, keep_alive, create};
static Object factory = {factory_methods};

__declspec(dllexport) HRESULT WINAPI DllGetClassObject(REFCLSID kind, REFIID wanted, void **found)
{
    return as_any_interface(&factory, wanted, found);
}
