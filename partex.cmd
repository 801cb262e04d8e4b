@echo off
rem Runs Partition Explorer from a checkout, and builds it first if anything has changed.
setlocal DisableDelayedExpansion
set "root=%~dp0"
set "app=%root%target\app"
rem A copy of the sources as they were built. Comparing with it is how a change is noticed.
set "built=%root%target\built-from"
set "advice=Install a JDK, version 17 or newer, and put it on the PATH or in JAVA_HOME."
set "java="
for %%j in (java.exe) do set "java=%%~$PATH:j"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java.exe"
if not exist "%java%" (
    >&2 echo partex: Java was not found. %advice%
    exit /b 2
)

call :is_fresh && goto run
call :check_java || exit /b 2
if not exist "%root%target" mkdir "%root%target" || exit /b 2

rem Only one process at a time can hold a file open for writing.
set "waited=0"
:take_lock
set "status="
8>&2 2>nul (call :build_if_stale 9>"%root%target\building.lock")
if "%status%"=="0" goto run
if defined status (
    >&2 type "%root%target\build.log"
    >&2 echo partex: the build failed; see above. Close other windows of Partition Explorer before building.
    exit /b 2
)
if %waited%==0 >&2 echo partex: waiting for a build that is under way.
set /a waited+=1
if %waited% gtr 1800 exit /b 2
ping -n 2 127.0.0.1 >nul
goto take_lock

:run
"%java%" -XX:+UseSerialGC -XX:InlineSmallCode=600 -XX:-UsePerfData -Xlog:disable -Dsun.misc.unsafe.memory.access=allow %PARTEX_JAVA_OPTIONS% -jar "%app%\partex.jar" %*
exit /b %errorlevel%

:is_fresh
if not exist "%app%\partex.jar" exit /b 1
if not exist "%built%\for" exit /b 1
set /p built_for=<"%built%\for"
call :identity
if not "%built_for%"=="%identity%" exit /b 1
call :mirror /L
exit /b %changed%

:identity
for %%f in ("%app%\partex.jar") do set "identity=%java% %%~ff %%~tf"
exit /b 0

:mirror
set "changed=0"
for %%d in (src\job src\main resources sample-logs) do (
    robocopy "%root%%%d" "%built%\%%d" /MIR /R:0 %1 >nul || set "changed=1"
)
robocopy "%root%." "%built%\build" pom.xml /R:0 %1 >nul || set "changed=1"
exit /b 0

:check_java
set "version=unknown"
for /f "tokens=3" %%v in ('call "%%java%%" -version 2^>^&1 ^| findstr /c:" version "') do set "version=%%~v"
for /f "delims=.-" %%m in ("%version%") do if %%m lss 17 (
    >&2 echo partex: "%java%" is Java %version%, which is too old. %advice%
    exit /b 2
)
"%java%" --list-modules | findstr /b jdk.compiler >nul && exit /b 0
>&2 echo partex: "%java%" has no compiler. %advice%
exit /b 2

:build_if_stale
set "status=0"
call :is_fresh && exit /b 0
set "status=2"
>&8 echo partex: building; the first time takes a minute or two.
del "%built%\for"
if exist "%app%" rmdir /s /q "%app%"
call :mirror
pushd "%root%"
cmd /d /c .\mvnw.cmd -q -B -Dquick -Dmaven.test.skip package <nul >target\build.log 2>&1 && set "status=0"
popd
call :identity
if "%status%"=="0" <nul >"%built%\for" set /p "=%identity%"
exit /b 0
