/* What the plots share. */

#pragma once

#include "ui/widgets/widgets.h"

void alg_plot_set_color (GtkWidget *widget, cairo_t *cr, const char *name, float alpha);

/* Small text whose point at (@xalign, @yalign), each from 0 to 1, lies on (@x, @y). */
void alg_plot_text (GtkWidget *widget, cairo_t *cr, const char *text, double x, double y,
                    double xalign, double yalign);
void alg_plot_count (GtkWidget *widget, cairo_t *cr, guint64 count, double x, double y,
                     double xalign, double yalign);
