/* The smallest pieces of the review page. */

#pragma once

#include "check/finding.h"

/* Appends @format as markup, and its arguments as text. */
void alg_html_add (GString *html, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* @kind is a class of the style sheet, which gives the colour. */
void alg_html_add_badge (GString *html, const char *kind, const char *text);

/* Its severity, its message and its rule. */
void alg_html_add_finding (GString *html, const AlgFinding *finding);
