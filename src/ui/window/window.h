#pragma once

#include "session/arranging.h"
#include "ui/window/page.h"

#define ALG_TYPE_WINDOW (alg_window_get_type ())
G_DECLARE_FINAL_TYPE (AlgWindow, alg_window, ALG, WINDOW, AdwApplicationWindow)

/* With @keeps_session, it remembers its folder and its tabs for the next start. */
AlgWindow *alg_window_new (GtkApplication *application, gboolean keeps_session);

AlgWorkspace *alg_window_get_workspace (AlgWindow *self);

/* A level or a folder. These tell the designer when they fail. */
void alg_window_open_file (AlgWindow *self, GFile *file);
void alg_window_open_link (AlgWindow *self, const char *link);
void alg_window_open_comparison (AlgWindow *self, GFile *old, GFile *new);

/* The first time, it offers whatever unsaved work an earlier start left behind, and with @resumes
 * it opens what was open when the studio last ended. */
void alg_window_present (AlgWindow *self, gboolean resumes);

/* For an end with no questions: all that is unsaved is offered at the next start. */
void alg_window_put_work_away (AlgWindow *self);

/* Where new levels go: the open folder, or else that of the level in view; or NULL. */
const char *alg_window_get_home_folder (AlgWindow *self);

/* The tab in view, or NULL. */
AlgPage *alg_window_get_page (AlgWindow *self);
void alg_window_show_page (AlgWindow *self, AlgPage *page);

/* Takes over @arrangement, and asks whatever it needs. With @opens, a level that it adds is opened.
 */
void alg_window_arrange (AlgWindow *self, AlgArrangement *arrangement, gboolean opens);

/* Plain text. It replaces the notice before it. */
void alg_window_notify (AlgWindow *self, const char *text);
