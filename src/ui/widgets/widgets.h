/* Small things that several widgets share. */

#pragma once

#include <adwaita.h>

#include "core/level.h"

#define ALG_RESOURCE(name) "/org/algorithy/Studio/" name

void alg_widget_set_class (GtkWidget *widget, const char *css_class, gboolean present);
void alg_widget_set_accessible_label (gpointer widget, const char *label);

/* Does nothing if @label has that text, and so spares a layout. */
void alg_label_show_text (gpointer label, const char *text);

int alg_widget_get_line_height (GtkWidget *widget);

/* A colour that the style sheet names. */
GdkRGBA alg_widget_get_color (GtkWidget *widget, const char *name, float alpha);

/* The rectangle as it is, or mirrored for a right-to-left language. */
graphene_rect_t alg_widget_mirror_rect (gpointer widget, int x, int y, int width, int height);

void alg_snapshot_rounded_rect (GtkSnapshot *snapshot, const graphene_rect_t *rect, float radius,
                                const GdkRGBA *color);

/* Takes over @image, which is ARGB32. */
GdkTexture *alg_texture_new_take (cairo_surface_t *image);
GdkTexture *alg_texture_new_thumbnail (const AlgLevel *level, int size);

/* For the first dispose of a widget with a template, and harmless after it. */
void alg_widget_remove_children (GtkWidget *widget);

/* Holds @child in a column that is never asked how wide it would be at some height. Wrapped text
 * answers that by trying one width after another, which takes many frames' time. */
GtkWidget *alg_column_new (GtkWidget *child);

/* Gives @widget the actions "@prefix.NAME", with itself as their data. Returns a reference. */
GSimpleActionGroup *alg_widget_add_actions (gpointer widget, const char *prefix,
                                            const GActionEntry *entries, int n_entries);
void alg_action_set_enabled (gpointer action_map, const char *name, gboolean enabled);
void alg_action_set_state (gpointer action_map, const char *name, GVariant *state);

/* In characters: room for a title that the game accepts, and for a sentence that quotes one. */
#define ALG_SHORT_LINE 80
#define ALG_LONG_LINE 240

/* At most @max characters of @text; the second also puts it on one line. */
char *alg_text_shorten (const char *text, glong max);
char *alg_text_to_line (const char *text, glong max);

/* The level's title in the user's language, or a stand-in, as a short line; and that after its
 * slug, as in “12. Thin Ice”. */
char *alg_level_get_display_title (const AlgLevel *level);
char *alg_level_get_display_name (const AlgLevel *level);
/* Those that it stores, as in “7 blocks, 13 cycles”. */
char *alg_level_get_display_numbers (const AlgLevel *level);

/* Plain text, in place of the notice before it. With @undo_action it has an Undo button. */
void alg_toast_overlay_tell (AdwToastOverlay *overlay, const char *text, const char *undo_action);

/* Calls @func with the clipboard's text. A share link, or any text if @func is NULL, goes to
 * win.open-link instead. */
typedef void (*AlgPasteFunc) (GtkWidget *widget, const char *text);
void alg_widget_paste (GtkWidget *widget, AlgPasteFunc func);

/* Shows @menu from a point of @parent, and drops the popover once it has closed. */
void alg_widget_popup_menu (GtkWidget *parent, GMenuModel *menu, const GdkRectangle *anchor);

/* Gives @button its menu when it is first pressed, since a menu's widgets are slow to make. */
void alg_menu_button_defer_menu (GtkMenuButton *button, GMenuModel *menu);
