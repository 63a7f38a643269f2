@echo off
rem Runs the judge from this checkout, after building it if it is missing or stale.
setlocal EnableExtensions DisableDelayedExpansion
set "judge_module=%~dp0judge-runner"
set "judge_built=%judge_module%\target\dist\judge.cmd"
if not exist "%judge_module%\target\dist\judge.jar" goto build
if not exist "%judge_built%" goto build

rem cmd cannot compare dates, so a small Java program does.
set "judge_java=java.exe"
if not defined JAVA_HOME goto compare
set "judge_home=%JAVA_HOME:"=%"
if exist "%judge_home%\bin\java.exe" set "judge_java=%judge_home%\bin\java.exe"
:compare
for %%f in ("%judge_module%\target\dist\judge.jar") do set "judge_jar=%%~sf"
"%judge_java%" -XX:TieredStopAtLevel=1 -XX:+DisplayVMOutputToStderr -cp "%judge_jar%" judge.cli.LauncherBuildCheck 2>nul
if not "%errorlevel%"=="4" goto run

:build
echo judge: building, once for each change to judge-runner 1>&2
if not exist "%judge_module%\target\" mkdir "%judge_module%\target"
pushd "%~dp0"
call mvn -B -q -Dquick -Dmaven.test.skip -pl judge-runner package <nul >"%judge_module%\target\build.log" 2>&1
set "judge_status=%errorlevel%"
popd
if "%judge_status%"=="0" goto built
type "%judge_module%\target\build.log" 1>&2
echo judge: the build failed; it needs Maven and a JDK, 17 or newer 1>&2
exit /b 3
:built
echo.>"%judge_module%\target\built"

:run
set "JUDGE_COMMAND=%~0"
set "JUDGE_CASES=%~dp0cases"
rem Without "call", which would expand percent signs in the arguments once more.
"%judge_built%" %*
