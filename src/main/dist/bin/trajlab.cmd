@echo off
rem Runs Trajectory Lab from the folder above this one. TRAJLAB_JAVA_OPTS adds options for Java, such as -Xmx8g.
setlocal
set "TRAJLAB_HOME=%~dp0.."
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
if not defined JAVA_HOME where /q java || (
  echo trajlab: Java was not found. Install version 17 or later, or set JAVA_HOME. 1>&2
  exit /b 2
)
"%JAVA%" -XX:MaxRAMPercentage=50 %TRAJLAB_JAVA_OPTS% "-Dtrajlab.home=%TRAJLAB_HOME%" -cp "%TRAJLAB_HOME%\lib\*;%TRAJLAB_HOME%\lib\win\*" trajlab.Main %*
exit /b %ERRORLEVEL%
