/* The dialogs whose API newer versions of GTK and libadwaita replace, kept together. */

#pragma once

#include <adwaita.h>

typedef struct {
  const char *id, *label;
  AdwResponseAppearance appearance;
} AlgResponse;

typedef struct {
  const char *heading, *body; /* Plain text. */
  GtkWidget *extra;
  /* Escape gives the first. Enter gives the suggested one. */
  AlgResponse responses[3];
} AlgQuestion;

/* Called exactly once. */
typedef void (*AlgAnswerFunc) (gpointer data, const char *response);

void alg_ask (gpointer parent, const AlgQuestion *question, AlgAnswerFunc func, gpointer data);
void alg_tell (gpointer parent, const char *heading, const char *body);

/* Lines of text that may be many, as a question's extra. */
GtkWidget *alg_listing_new (const char *text);

typedef struct {
  const char *title;
  GtkFileChooserAction action;
  const char *folder, *name; /* To start with; either may be NULL. */
  const char *suffix;        /* Of the files to show, or NULL. */
  gboolean multiple;
  const char *accept_label; /* Or NULL for the usual one. */
} AlgFileChoice;

/* Called exactly once; @paths is empty if nothing was chosen. */
typedef void (*AlgChosenFunc) (gpointer data, const char *const *paths);

void alg_choose_files (gpointer parent, const AlgFileChoice *choice, AlgChosenFunc func,
                       gpointer data);

void alg_show_about (GtkWindow *parent);
void alg_show_preferences (GtkWindow *parent);
