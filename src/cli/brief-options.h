/* The options of generate that make up a brief. */

#pragma once

#include "cli/cli.h"
#include "design/generate/brief.h"

/* As they were given; NULL or FALSE if they were not. */
typedef struct {
  char *program, *teach, *blocks, *like, *keep, *palette, *size;
  gboolean ice, trap;
} AlgBriefOptions;

/* Call it before alg_cli_parse(). */
void alg_cli_add_brief_options (GOptionContext *context, AlgBriefOptions *options);

/* Reports a wrong call. Clear @brief in any case. */
gboolean alg_cli_read_brief (const AlgBriefOptions *options, AlgBrief *brief);

void alg_brief_options_clear (AlgBriefOptions *options);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AlgBriefOptions, alg_brief_options_clear)
