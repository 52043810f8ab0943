#include "ui/window/terrain-chooser.h"

#include <glib/gi18n.h>

#include "render/tile.h"

#define SWATCH_SIZE 22

typedef struct {
  AlgCell cell;
  gboolean has_automatic;
} Listing;

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Listing *listing = data;
  int terrain = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (area), "terrain"));

  alg_draw_cell (cr, listing->cell, (AlgTerrain) terrain, SWATCH_SIZE);
  if (!listing->has_automatic) {
    cairo_translate (cr, SWATCH_SIZE, 0);
    alg_draw_cell (cr, ALG_CELL_WALL, (AlgTerrain) terrain, SWATCH_SIZE);
  }
}

static void
set_up_item (GtkListItemFactory *factory, GtkListItem *item, Listing *listing)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *swatch = g_object_new (
      GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIZE * (listing->has_automatic ? 1 : 2),
      "content-height", SWATCH_SIZE, "valign", GTK_ALIGN_CENTER, "overflow", GTK_OVERFLOW_HIDDEN,
      "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_add_css_class (swatch, "terrain-swatch");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), draw_swatch,
                                  g_memdup2 (listing, sizeof *listing), g_free);
  gtk_box_append (GTK_BOX (line), swatch);
  gtk_box_append (GTK_BOX (line), gtk_label_new (NULL));
  gtk_list_item_set_child (item, line);
}

static void
bind_item (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *swatch = gtk_widget_get_first_child (gtk_list_item_get_child (item));
  int terrain = alg_names_find (alg_terrain_names,
                                gtk_string_object_get_string (gtk_list_item_get_item (item)));

  g_object_set_data (G_OBJECT (swatch), "terrain", GINT_TO_POINTER (terrain));
  gtk_widget_set_visible (swatch, terrain >= 0);
  gtk_widget_queue_draw (swatch);
  alg_label_show_text (gtk_widget_get_next_sibling (swatch),
                       terrain >= 0 ? alg_terrain_label ((AlgTerrain) terrain) : _ ("Automatic"));
}

static void
free_listing (gpointer listing, GClosure *closure)
{
  g_free (listing);
}

void
alg_drop_down_list_terrains (GtkDropDown *drop_down, AlgCell cell, gboolean has_automatic)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (alg_terrain_names);
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  if (has_automatic)
    gtk_string_list_splice (names, 0, 0, (const char *const[]){ "", NULL });
  g_signal_connect_data (factory, "setup", G_CALLBACK (set_up_item),
                         g_memdup2 (&(Listing){ cell, has_automatic }, sizeof (Listing)),
                         free_listing, 0);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_item), NULL);
  gtk_drop_down_set_factory (drop_down, factory);
  gtk_drop_down_set_model (drop_down, G_LIST_MODEL (names));
}
