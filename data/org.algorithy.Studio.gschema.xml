<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="algorithy-studio">
  <schema id="org.algorithy.Studio" path="/org/algorithy/Studio/">
    <key name="window-size" type="(ii)">
      <default>(1400, 860)</default>
      <summary>Size of the window</summary>
    </key>
    <key name="maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="sidebar-width" type="i">
      <default>220</default>
      <summary>Width of the list of a folder’s levels</summary>
    </key>
    <key name="side-width" type="i">
      <default>330</default>
      <summary>Width of the pane with the program</summary>
    </key>
    <key name="inspector-width" type="i">
      <default>310</default>
      <summary>Width of the pane with the review</summary>
    </key>
    <key name="panel" type="s">
      <choices>
        <choice value="review"/>
        <choice value="optimum"/>
        <choice value="level"/>
      </choices>
      <default>'review'</default>
      <summary>The panel shown beside the program</summary>
    </key>
    <key name="recent-paths" type="aay">
      <default>[]</default>
      <summary>Files and folders opened lately, the latest first</summary>
    </key>
    <key name="open-folder" type="ay">
      <default>b''</default>
      <summary>The folder that was open last, if any</summary>
    </key>
    <key name="open-files" type="aay">
      <default>[]</default>
      <summary>The files that had a tab last, in order</summary>
    </key>
    <key name="file-in-view" type="ay">
      <default>b''</default>
      <summary>The file whose tab was in view last, if any</summary>
    </key>
    <key name="game-address" type="s">
      <default>''</default>
      <summary>Address of the game, for whole share links</summary>
    </key>
    <key name="export-format" type="s">
      <choices>
        <choice value="png"/>
        <choice value="svg"/>
        <choice value="tmj"/>
      </choices>
      <default>'png'</default>
      <summary>Format of the last export</summary>
    </key>
    <key name="export-cell-size" type="i">
      <range min="1" max="2048"/>
      <default>48</default>
      <summary>Pixels for each cell in an export</summary>
    </key>
    <key name="export-path" type="b">
      <default>true</default>
      <summary>Whether pictures show the solution’s path</summary>
    </key>
  </schema>
</schemalist>
