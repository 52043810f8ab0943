/* Keys that work on any layout, and say why when they can do nothing.
 *
 * GTK's own shortcuts go by the character that a key types. That loses the digits on AZERTY, where
 * they need Shift, the letters on a Cyrillic layout, and the number pad. */

#pragma once

#include <gtk/gtk.h>

typedef struct {
  const char *accelerators; /* Separated by spaces, as on a US keyboard without its number pad. */
  const char *action;       /* A detailed name, without a prefix. */
  const char *why_not; /* Untranslated. The designer is told this while the action is disabled. */
} AlgKey;

typedef enum {
  ALG_KEYS_WITHIN, /* While the keyboard is in the widget, after its parts have had their turn. */
  ALG_KEYS_FIRST,  /* The same, but before its parts. */
  ALG_KEYS_EVERYWHERE, /* In the whole window, while the widget is in view. */
} AlgKeyReach;

/* @table is static and ends with a blank one. @actions must live as long as @widget. */
void alg_widget_add_keys (gpointer widget, gpointer actions, const AlgKey *table,
                          AlgKeyReach reach);

/* A key of the number pad as its twin in the main block; any other as it is. */
guint alg_keyval_from_keypad (guint keyval);
