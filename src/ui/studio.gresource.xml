<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/algorithy/Studio">
    <file>style.css</file>
    <file>block-row.ui</file>
    <file>exhibit-bar.ui</file>
    <file>export-dialog.ui</file>
    <file>level-panel.ui</file>
    <file>map-panel.ui</file>
    <file>optimum-panel.ui</file>
    <file>pack-overview.ui</file>
    <file>pack-row.ui</file>
    <file>pack-sidebar.ui</file>
    <file>page.ui</file>
    <file>program-panel.ui</file>
    <file>resize-dialog.ui</file>
    <file>shortcuts.ui</file>
    <file>transport-bar.ui</file>
    <file>verdict-bar.ui</file>
    <file>welcome.ui</file>
    <file>window.ui</file>
    <file compressed="true">levels/Level1.json</file>
    <file compressed="true">levels/Level2.json</file>
    <file compressed="true">levels/Level3.json</file>
    <file compressed="true">levels/Level4.json</file>
    <file compressed="true">levels/Level5.json</file>
    <file compressed="true">levels/Level6.json</file>
    <file compressed="true">levels/Level7.json</file>
    <file compressed="true">levels/Level8.json</file>
    <file compressed="true">levels/Level9.json</file>
    <file compressed="true">levels/Level10.json</file>
    <file compressed="true">levels/Level11.json</file>
    <file compressed="true">levels/Level12.json</file>
    <file compressed="true">levels/Level13.json</file>
    <file compressed="true">levels/Level14.json</file>
    <file compressed="true">levels/Level15.json</file>
    <file compressed="true">levels/Level16.json</file>
    <file compressed="true">levels/Level17.json</file>
    <file compressed="true">levels/Level18.json</file>
    <file compressed="true">levels/Level19.json</file>
    <file compressed="true">levels/Level20.json</file>
    <file compressed="true">levels/Level21.json</file>
    <file compressed="true">levels/Level22.json</file>
    <file compressed="true">levels/Level23.json</file>
    <file compressed="true">levels/Level24.json</file>
  </gresource>
  <gresource prefix="/org/algorithy/Studio/icons/scalable/actions">
    <file alias="alg-add-symbolic.svg">icons/alg-add-symbolic.svg</file>
    <file alias="alg-adopt-symbolic.svg">icons/alg-adopt-symbolic.svg</file>
    <file alias="alg-brush-symbolic.svg">icons/alg-brush-symbolic.svg</file>
    <file alias="alg-close-symbolic.svg">icons/alg-close-symbolic.svg</file>
    <file alias="alg-dot-symbolic.svg">icons/alg-dot-symbolic.svg</file>
    <file alias="alg-down-symbolic.svg">icons/alg-down-symbolic.svg</file>
    <file alias="alg-eraser-symbolic.svg">icons/alg-eraser-symbolic.svg</file>
    <file alias="alg-error-symbolic.svg">icons/alg-error-symbolic.svg</file>
    <file alias="alg-fill-symbolic.svg">icons/alg-fill-symbolic.svg</file>
    <file alias="alg-filter-symbolic.svg">icons/alg-filter-symbolic.svg</file>
    <file alias="alg-fit-symbolic.svg">icons/alg-fit-symbolic.svg</file>
    <file alias="alg-for-symbolic.svg">icons/alg-for-symbolic.svg</file>
    <file alias="alg-good-symbolic.svg">icons/alg-good-symbolic.svg</file>
    <file alias="alg-if-symbolic.svg">icons/alg-if-symbolic.svg</file>
    <file alias="alg-line-symbolic.svg">icons/alg-line-symbolic.svg</file>
    <file alias="alg-lock-symbolic.svg">icons/alg-lock-symbolic.svg</file>
    <file alias="alg-menu-symbolic.svg">icons/alg-menu-symbolic.svg</file>
    <file alias="alg-more-symbolic.svg">icons/alg-more-symbolic.svg</file>
    <file alias="alg-move-forward-symbolic.svg">icons/alg-move-forward-symbolic.svg</file>
    <file alias="alg-note-symbolic.svg">icons/alg-note-symbolic.svg</file>
    <file alias="alg-outline-symbolic.svg">icons/alg-outline-symbolic.svg</file>
    <file alias="alg-pause-symbolic.svg">icons/alg-pause-symbolic.svg</file>
    <file alias="alg-pending-symbolic.svg">icons/alg-pending-symbolic.svg</file>
    <file alias="alg-picker-symbolic.svg">icons/alg-picker-symbolic.svg</file>
    <file alias="alg-pin-symbolic.svg">icons/alg-pin-symbolic.svg</file>
    <file alias="alg-play-symbolic.svg">icons/alg-play-symbolic.svg</file>
    <file alias="alg-rectangle-symbolic.svg">icons/alg-rectangle-symbolic.svg</file>
    <file alias="alg-redo-symbolic.svg">icons/alg-redo-symbolic.svg</file>
    <file alias="alg-renew-symbolic.svg">icons/alg-renew-symbolic.svg</file>
    <file alias="alg-rewind-symbolic.svg">icons/alg-rewind-symbolic.svg</file>
    <file alias="alg-select-symbolic.svg">icons/alg-select-symbolic.svg</file>
    <file alias="alg-sidebar-symbolic.svg">icons/alg-sidebar-symbolic.svg</file>
    <file alias="alg-start-symbolic.svg">icons/alg-start-symbolic.svg</file>
    <file alias="alg-step-back-symbolic.svg">icons/alg-step-back-symbolic.svg</file>
    <file alias="alg-step-forward-symbolic.svg">icons/alg-step-forward-symbolic.svg</file>
    <file alias="alg-switch-symbolic.svg">icons/alg-switch-symbolic.svg</file>
    <file alias="alg-turn-left-symbolic.svg">icons/alg-turn-left-symbolic.svg</file>
    <file alias="alg-turn-right-symbolic.svg">icons/alg-turn-right-symbolic.svg</file>
    <file alias="alg-undo-symbolic.svg">icons/alg-undo-symbolic.svg</file>
    <file alias="alg-unreadable-symbolic.svg">icons/alg-unreadable-symbolic.svg</file>
    <file alias="alg-up-symbolic.svg">icons/alg-up-symbolic.svg</file>
    <file alias="alg-warning-symbolic.svg">icons/alg-warning-symbolic.svg</file>
    <file alias="alg-while-symbolic.svg">icons/alg-while-symbolic.svg</file>
  </gresource>
  <gresource prefix="/org/algorithy/Studio/icons/scalable/apps">
    <file alias="org.algorithy.Studio.svg">data/icons/org.algorithy.Studio.svg</file>
  </gresource>
</gresources>
