<?xml version="1.0" encoding="UTF-8"?>
<!-- By name alone, so that the studio does not become the default for every JSON file. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-algorithy-level+json">
    <comment>Algorithy level</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="Level[0-9]*.json" weight="60" case-sensitive="true"/>
  </mime-type>
</mime-info>
