/* What the review page has a section for, and the names by which it refers to it. */

#pragma once

#include "diff/revision.h"

/* A level, or an index.ts with something wrong in it. */
typedef struct {
  const AlgRevision *revision;     /* NULL for an index.ts. */
  const AlgAssessment *assessment; /* NULL for a removed level. */

  char *anchor; /* Unique on the page, and safe in a URL. */
  char *slug;   /* Cut to a length that can be shown, as is the title. Empty if there is none. */
  char *title;  /* For want of one, the file's name. */
  char *path;   /* Relative, and in UTF-8. */

  AlgRevisionStatus status; /* SAME without a base. */
  GPtrArray *new_findings;  /* Those of @assessment that the base did not have. */
} AlgReportEntry;

/* Returns AlgReportEntry, which borrow the arguments: the levels by slug, then the indexes. The
 * arguments are those of alg_report_write(). */
GPtrArray *alg_report_entries_new (const GArray *revisions, const GPtrArray *indexes,
                                   const GPtrArray *old_indexes);

/* The slug and the title. */
void alg_report_entry_add_name (const AlgReportEntry *entry, GString *html);

/* A badge, unless the level is unchanged. */
void alg_report_entry_add_change (const AlgReportEntry *entry, GString *html);

/* A badge for the gravest kind of finding, with its count. */
void alg_report_entry_add_standing (const AlgReportEntry *entry, GString *html);
