#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#include "formats/share-link.h"
#include "render/picture.h"
#include "solver/optimum.h"

#define NOTICE_CHARACTERS_PER_SECOND 15

void
alg_widget_set_class (GtkWidget *widget, const char *css_class, gboolean present)
{
  if (present == gtk_widget_has_css_class (widget, css_class))
    return;
  if (present)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

void
alg_widget_set_accessible_label (gpointer widget, const char *label)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

void
alg_label_show_text (gpointer label, const char *text)
{
  if (!g_str_equal (gtk_label_get_text (label), text))
    gtk_label_set_text (label, text);
}

int
alg_widget_get_line_height (GtkWidget *widget)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, "0");
  int height;

  pango_layout_get_pixel_size (layout, NULL, &height);
  return height;
}

GdkRGBA
alg_widget_get_color (GtkWidget *widget, const char *name, float alpha)
{
  GdkRGBA color = {};

  gtk_style_context_lookup_color (gtk_widget_get_style_context (widget), name, &color);
  color.alpha *= alpha;
  return color;
}

graphene_rect_t
alg_widget_mirror_rect (gpointer widget, int x, int y, int width, int height)
{
  if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
    x = gtk_widget_get_width (widget) - x - width;
  return GRAPHENE_RECT_INIT (x, y, width, height);
}

void
alg_snapshot_rounded_rect (GtkSnapshot *snapshot, const graphene_rect_t *rect, float radius,
                           const GdkRGBA *color)
{
  GskRoundedRect outline;

  gtk_snapshot_push_rounded_clip (snapshot,
                                  gsk_rounded_rect_init_from_rect (&outline, rect, radius));
  gtk_snapshot_append_color (snapshot, color, rect);
  gtk_snapshot_pop (snapshot);
}

GdkTexture *
alg_texture_new_take (cairo_surface_t *image)
{
  int height = cairo_image_surface_get_height (image);
  gsize stride = cairo_image_surface_get_stride (image);
  g_autoptr (GBytes) pixels = NULL;

  cairo_surface_flush (image);
  pixels = g_bytes_new_with_free_func (cairo_image_surface_get_data (image), height * stride,
                                       (GDestroyNotify) cairo_surface_destroy, image);
  return gdk_memory_texture_new (cairo_image_surface_get_width (image), height, GDK_MEMORY_DEFAULT,
                                 pixels, stride);
}

GdkTexture *
alg_texture_new_thumbnail (const AlgLevel *level, int size)
{
  return alg_texture_new_take (alg_picture_render_thumbnail (level, NULL, size, size));
}

void
alg_widget_remove_children (GtkWidget *widget)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (widget)) != NULL;)
    gtk_widget_unparent (child);
}

static GtkSizeRequestMode
get_column_mode (GtkWidget *column)
{
  return gtk_widget_get_request_mode (gtk_widget_get_first_child (column));
}

static void
measure_column (GtkWidget *column, GtkOrientation orientation, int for_size, int *minimum,
                int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (column), orientation,
                      orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1, minimum, natural,
                      NULL, NULL);
}

static void
allocate_column (GtkWidget *column, int width, int height, int baseline)
{
  gtk_widget_allocate (gtk_widget_get_first_child (column), width, height, -1, NULL);
}

GtkWidget *
alg_column_new (GtkWidget *child)
{
  GtkWidget *column = g_object_new (ADW_TYPE_BIN, "child", child, NULL);

  gtk_widget_set_layout_manager (
      column, gtk_custom_layout_new (get_column_mode, measure_column, allocate_column));
  return column;
}

GSimpleActionGroup *
alg_widget_add_actions (gpointer widget, const char *prefix, const GActionEntry *entries,
                        int n_entries)
{
  GSimpleActionGroup *actions = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, n_entries, widget);
  gtk_widget_insert_action_group (widget, prefix, G_ACTION_GROUP (actions));
  return actions;
}

void
alg_action_set_enabled (gpointer action_map, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (action_map, name)),
                               enabled);
}

void
alg_action_set_state (gpointer action_map, const char *name, GVariant *state)
{
  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (action_map, name)),
                             state);
}

char *
alg_text_shorten (const char *text, glong max)
{
  const char *end = text;

  for (glong count = 0; *end != '\0' && count < max; count++)
    end = g_utf8_next_char (end);
  return g_strdup_printf ("%.*s%s", (int) (end - text), text, *end != '\0' ? "…" : "");
}

char *
alg_text_to_line (const char *text, glong max)
{
  g_autofree char *start = alg_text_shorten (text, max);
  GString *line = g_string_new (NULL);

  for (const char *p = start; *p != '\0'; p = g_utf8_next_char (p)) {
    gunichar character = g_utf8_get_char (p);

    g_string_append_unichar (
        line, g_unichar_iscntrl (character) || g_unichar_isspace (character) ? ' ' : character);
  }
  return g_string_free (line, FALSE);
}

char *
alg_level_get_display_title (const AlgLevel *level)
{
  const char *title = alg_level_get_title_for_user (level);

  return alg_text_to_line (title[0] != '\0' ? title : _ ("Untitled"), ALG_SHORT_LINE);
}

char *
alg_level_get_display_name (const AlgLevel *level)
{
  g_autofree char *slug =
      alg_text_to_line (level->slug != NULL ? level->slug : "?", ALG_MAX_SLUG_DIGITS);
  g_autofree char *title = alg_level_get_display_title (level);

  return g_strdup_printf ("%s. %s", slug, title);
}

char *
alg_level_get_display_numbers (const AlgLevel *level)
{
  return alg_winner_describe (&(AlgWinner){ NULL, level->stored_blocks, level->stored_cycles });
}

static void
forget_toast (GObject *overlay)
{
  g_object_set_data (overlay, "toast", NULL);
}

void
alg_toast_overlay_tell (AdwToastOverlay *overlay, const char *text, const char *undo_action)
{
  AdwToast *toast = g_object_get_data (G_OBJECT (overlay), "toast");
  g_autofree char *line = alg_text_to_line (text, ALG_LONG_LINE);
  g_autofree char *markup = g_markup_escape_text (line, -1);

  /* Retitled, because libadwaita 1.2 crashes if a toast is dismissed while it slides in. */
  if (toast == NULL) {
    toast = adw_toast_new ("");
    g_object_set_data_full (G_OBJECT (overlay), "toast", toast, g_object_unref);
    g_signal_connect_object (toast, "dismissed", G_CALLBACK (forget_toast), overlay,
                             G_CONNECT_SWAPPED);
  }
  adw_toast_set_title (toast, markup);
  adw_toast_set_button_label (toast, undo_action != NULL ? _ ("_Undo") : NULL);
  adw_toast_set_action_name (toast, undo_action);
  adw_toast_set_timeout (toast, (undo_action != NULL ? 6 : 3) +
                                    g_utf8_strlen (line, -1) / NOTICE_CHARACTERS_PER_SECOND);
  adw_toast_overlay_add_toast (overlay, g_object_ref (toast));
}

typedef struct {
  GtkWidget *widget;
  AlgPasteFunc func;
} Paste;

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autofree Paste *paste = data;
  g_autoptr (GtkWidget) widget = paste->widget;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (!gtk_widget_get_mapped (widget))
    return;
  if (paste->func == NULL || (text != NULL && alg_link_is_likely (text)))
    gtk_widget_activate_action (widget, "win.open-link", "s", text != NULL ? text : "");
  else
    paste->func (widget, text != NULL ? text : "");
}

void
alg_widget_paste (GtkWidget *widget, AlgPasteFunc func)
{
  Paste paste = { g_object_ref (widget), func };

  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (widget), NULL, on_clipboard_read,
                                 g_memdup2 (&paste, sizeof paste));
}

static void
drop_popover (gpointer data)
{
  g_autoptr (GtkWidget) popover = data;

  gtk_widget_unparent (popover);
}

/* Not at once: the chosen item is activated after the menu has closed. */
static void
on_popover_closed (GtkWidget *popover)
{
  g_idle_add_once (drop_popover, g_object_ref (popover));
}

void
alg_widget_popup_menu (GtkWidget *parent, GMenuModel *menu, const GdkRectangle *anchor)
{
  GtkWidget *popover = gtk_popover_menu_new_from_model (menu);

  gtk_widget_set_parent (popover, parent);
  gtk_widget_set_halign (popover, GTK_ALIGN_START);
  gtk_popover_set_has_arrow (GTK_POPOVER (popover), FALSE);
  gtk_popover_set_pointing_to (GTK_POPOVER (popover), anchor);
  g_signal_connect (popover, "closed", G_CALLBACK (on_popover_closed), NULL);
  gtk_popover_popup (GTK_POPOVER (popover));
}

static void
ensure_menu (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, menu);
}

void
alg_menu_button_defer_menu (GtkMenuButton *button, GMenuModel *menu)
{
  gtk_menu_button_set_create_popup_func (button, ensure_menu, g_object_ref (menu), g_object_unref);
}
