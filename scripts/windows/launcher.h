/* The numbers of the launcher's sentences in launcher.rc. */
#define PRESS_A_KEY 1
#define NOT_UNPACKED 2
#define CANNOT_START 3

/* Added to a sentence's number. */
#define ENGLISH 0
#define GERMAN 16
