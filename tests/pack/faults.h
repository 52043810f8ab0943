/* Makes file operations go wrong. */

#pragma once

#include <glib.h>

typedef enum {
  FAULT_ONCE,    /* The operation fails. */
  FAULT_LASTING, /* So do all after it. */
  FAULT_KILL,    /* The process is killed in its place. */
  N_FAULTS,
} Fault;

/* Lets @n_good operations pass first. */
void faults_start (Fault fault, int n_good);

/* Returns whether the fault has struck. */
gboolean faults_stop (void);

/* As on a file system without kernel locks. */
void faults_refuse_locks (gboolean refuse);
