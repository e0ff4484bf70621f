@echo off
rem Opens the workbench without a console. Drop a project, a table, a mesh or a recording on this file to open that.
setlocal
set "TRAJLAB_HOME=%~dp0.."
set "JAVA=javaw"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\javaw.exe"
start "" "%JAVA%" -XX:MaxRAMPercentage=50 %TRAJLAB_JAVA_OPTS% "-Dtrajlab.home=%TRAJLAB_HOME%" -cp "%TRAJLAB_HOME%\lib\*;%TRAJLAB_HOME%\lib\win\*" trajlab.Main %*
