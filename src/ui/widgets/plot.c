#include "ui/widgets/plot.h"

#include "core/count.h"

void
alg_plot_set_color (GtkWidget *widget, cairo_t *cr, const char *name, float alpha)
{
  GdkRGBA color = alg_widget_get_color (widget, name, alpha);

  gdk_cairo_set_source_rgba (cr, &color);
}

void
alg_plot_text (GtkWidget *widget, cairo_t *cr, const char *text, double x, double y, double xalign,
               double yalign)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  int width, height;

  pango_attr_list_insert (attributes, pango_attr_scale_new (PANGO_SCALE_SMALL));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_move_to (cr, CLAMP (x - width * xalign, 0, MAX (gtk_widget_get_width (widget) - width, 0)),
                 y - height * yalign);
  alg_plot_set_color (widget, cr, "window_fg_color", 0.85F);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

void
alg_plot_count (GtkWidget *widget, cairo_t *cr, guint64 count, double x, double y, double xalign,
                double yalign)
{
  g_autofree char *text = alg_count_format (count);

  alg_plot_text (widget, cr, text, x, y, xalign, yalign);
}
