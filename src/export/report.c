#include "config.h"

#include "export/report.h"

#include <glib/gi18n.h>

#include "export/html.h"
#include "export/report-level.h"
#include "export/report-progression.h"
#include "export/report-resources.h"
#include "export/report-summary.h"

static void
add_head (GString *html, const AlgGallery *gallery)
{
  g_autoptr (GBytes) style = g_resource_lookup_data (alg_report_get_resource (),
                                                     "/org/algorithy/Studio/report.css", 0, NULL);

  alg_html_add (html,
                "<!DOCTYPE html>\n<html lang='%s'>\n<head>\n<meta charset='utf-8'>\n"
                "<meta name='viewport' content='width=device-width, initial-scale=1'>\n"
                "<meta http-equiv='Content-Security-Policy'"
                " content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\">\n"
                "<title>%s</title>\n<style>\n",
                /* Translators: the BCP 47 tag of your language, such as “de” or “sr-Latn”. */
                C_ ("language tag", "en"), _ ("Level Review"));
  g_string_append_len (html, g_bytes_get_data (style, NULL), (gssize) g_bytes_get_size (style));
  g_string_append (html, alg_gallery_get_style (gallery));
  g_string_append (html, "</style>\n</head>\n");
}

static gboolean
is_news (const AlgReportEntry *entry)
{
  return entry->status != ALG_REVISION_SAME || entry->new_findings->len > 0;
}

static void
add_body (GString *html, AlgGallery *gallery, const GPtrArray *entries, gboolean has_base)
{
  alg_html_add (html, "<body>\n<h1 id='summary'>%s</h1>\n", _ ("Level Review"));
  alg_report_add_answer (html, entries, has_base);
  alg_report_add_table (html, entries);
  alg_report_add_progression (html, entries);

  /* What a pull request changes comes first. */
  for (int news = TRUE; news >= FALSE; news--)
    for (guint i = 0; i < entries->len; i++)
      if (is_news (entries->pdata[i]) == news)
        alg_report_add_section (html, gallery, entries->pdata[i]);

  alg_html_add (html, "<footer><p>%s<p>algorithy-level %s</footer>\n</body>\n",
                _ ("Beside each block: how often it runs, and its cycles with all that it holds. "
                   "A program’s count of blocks includes the start."),
                PACKAGE_VERSION);
}

GBytes *
alg_report_write (const GArray *revisions, const GPtrArray *indexes, const GPtrArray *old_indexes)
{
  g_autoptr (GPtrArray) entries = alg_report_entries_new (revisions, indexes, old_indexes);
  g_autoptr (AlgGallery) gallery = alg_gallery_new ();
  g_autoptr (GString) body = g_string_new (NULL);
  GString *html = g_string_new (NULL);

  /* The head holds the art that the body turns out to need. */
  add_body (body, gallery, entries, old_indexes != NULL);
  add_head (html, gallery);
  g_string_append_len (html, body->str, (gssize) body->len);
  g_string_append (html, "</html>\n");
  return g_string_free_to_bytes (html);
}
