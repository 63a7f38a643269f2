@echo off
rem Starts the judge.jar that lies beside this script.
setlocal EnableExtensions DisableDelayedExpansion
set "judge_java=java.exe"
if not defined JAVA_HOME goto found
set "judge_home=%JAVA_HOME:"=%"
if exist "%judge_home%\bin\java.exe" set "judge_java=%judge_home%\bin\java.exe"
:found

rem The host's JVM options must not reach a verdict.
set "JAVA_TOOL_OPTIONS="
set "_JAVA_OPTIONS="
set "JDK_JAVA_OPTIONS="
if not defined JUDGE_COMMAND set "JUDGE_COMMAND=%~0"
if not defined JUDGE_CASES if exist "%~dp0cases\" set "JUDGE_CASES=%~dp0cases"

rem Java reads its arguments in the system's code page, so the jar goes by its short path.
for %%f in ("%~dp0judge.jar") do set "judge_jar=%%~sf"
"%judge_java%" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Xmn16m -XX:-UsePerfData -Xlog:disable -XX:+DisplayVMOutputToStderr --enable-native-access=ALL-UNNAMED -cp "%judge_jar%" judge.cli.Judge %*
set "judge_status=%errorlevel%"
if "%judge_status%"=="9009" goto unusable
if not "%judge_status%"=="1" exit /b %judge_status%

rem A Java that is too old also exits with 1, which must not pass for a verdict.
"%judge_java%" --enable-native-access=ALL-UNNAMED -version >nul 2>&1
if "%errorlevel%"=="0" exit /b 1
:unusable
echo judge: it needs a JDK, 17 or newer, on PATH or in JAVA_HOME 1>&2
exit /b 3
