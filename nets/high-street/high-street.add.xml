<?xml version="1.0" encoding="UTF-8"?>
<additional>
    <busStop id="east" lane="centre-east_1" friendlyPos="true" startPos="60" endPos="80"/>
    <busStop id="west" lane="centre-west_1" friendlyPos="true" startPos="60" endPos="80"/>
</additional>
