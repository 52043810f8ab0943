/* The mouse and the cheese. The map's top left corner is at the origin of @cr, and (@x, @y) is a
 * cell, which may be fractional. Each figure stays inside its cell. */

#pragma once

#include "render/pen.h"

/* @angle is in radians, clockwise from facing up. */
void alg_draw_mouse (cairo_t *cr, double x, double y, double angle, double cell_size);
void alg_draw_cheese (cairo_t *cr, double x, double y, double cell_size);

static inline double
alg_direction_get_angle (AlgDirection direction)
{
  return direction * G_PI_2;
}
