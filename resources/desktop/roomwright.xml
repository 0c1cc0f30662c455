<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-roomwright-project">
    <comment>Roomwright project</comment>
    <sub-class-of type="application/json"/>
    <icon name="roomwright"/>
    <glob pattern="*.roomwright"/>
  </mime-type>
  <mime-type type="application/x-bejson">
    <comment>BEJSON table</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.bejson"/>
  </mime-type>
</mime-info>
