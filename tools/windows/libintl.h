/* GLib insists on gettext. Deckle ships no translations of its libraries, so each function gives back its text. */
#pragma once

#include <stddef.h>

#define LC_MESSAGES 1729

#ifdef __cplusplus
extern "C" {
#endif

char* gettext(const char* text);
char* dgettext(const char* domain, const char* text);
char* dcgettext(const char* domain, const char* text, int category);
char* ngettext(const char* one, const char* many, unsigned long count);
char* dngettext(const char* domain, const char* one, const char* many, unsigned long count);
char* dcngettext(const char* domain, const char* one, const char* many, unsigned long count, int category);
char* textdomain(const char* domain);
char* bindtextdomain(const char* domain, const char* folder);
char* wbindtextdomain(const char* domain, const wchar_t* folder);
char* bind_textdomain_codeset(const char* domain, const char* codeset);

#ifdef __cplusplus
}
#endif
