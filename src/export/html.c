#include "export/html.h"

void
alg_html_add (GString *html, const char *format, ...)
{
  g_autofree char *markup = NULL;
  va_list arguments;

  va_start (arguments, format);
  markup = g_markup_vprintf_escaped (format, arguments);
  va_end (arguments);
  g_string_append (html, markup);
}

void
alg_html_add_badge (GString *html, const char *kind, const char *text)
{
  alg_html_add (html, "<span class='badge %s'>%s</span> ", kind, text);
}

void
alg_html_add_finding (GString *html, const AlgFinding *finding)
{
  alg_html_add_badge (html, alg_severity_names[finding->severity],
                      alg_severity_label (finding->severity));
  alg_html_add (html, "%s <small>%s</small>", finding->message, alg_rule_names[finding->rule]);
}
