<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-algorithy-level+json">
    <comment>Algorithy level</comment>
    <sub-class-of type="application/json"/>
    <generic-icon name="text-x-script"/>
    <!-- JSON and JSON Schema share *.json, so GIO reads such a file, and a rule of priority 80 or
         more decides. There is no glob here: at JSON's weight it takes every JSON file, and at a
         lower one, installed twice, it makes GIO call them all JSON Schema. -->
    <magic priority="85">
      <!-- A brace and a byte-order mark have this bit, and the bracket of a list does not. -->
      <match type="byte" offset="0" value="0x20" mask="0x20">
        <match type="string" offset="0:3" value="{">
          <!-- GIO 2.74 reads 4096 bytes. The id and the height come before a large map, in the
               game's order of keys and in a sorted one. -->
          <match type="string" offset="1:4000" value="&quot;00000000-0000-0000-0000-000000000000&quot;"
                 mask="0xff0000000000000000ff00000000ff00000000ff00000000ff000000000000000000000000ff">
            <match type="string" offset="1:4000" value="&quot;height&quot;">
              <match type="string" offset="1:4000" value="&quot;map&quot;">
                <match type="string" offset="1:4000" value="&quot;ground&quot;"/>
                <match type="string" offset="1:4000" value="&quot;wall&quot;"/>
                <match type="string" offset="1:4000" value="&quot;ice&quot;"/>
                <match type="string" offset="1:4000" value="&quot;lava&quot;"/>
                <match type="string" offset="1:4000" value="&quot;hole&quot;"/>
              </match>
            </match>
          </match>
        </match>
      </match>
    </magic>
  </mime-type>
</mime-info>
