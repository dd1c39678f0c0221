@echo off
rem Runs Karst from any folder, building it first if the jar is missing or older than the sources.
rem Only the program writes to stdout.
setlocal
set "KARST_ROOT=%~dp0"
set "KARST_JAR=%KARST_ROOT%app\target\karst.jar"
set "KARST_LOG=%KARST_ROOT%app\target\build.log"
set "KARST_UNFINISHED=%KARST_ROOT%app\target\build.unfinished"
set "KARST_JAVA=java"
if defined JAVA_HOME set "KARST_JAVA=%JAVA_HOME%\bin\java.exe"
if defined JAVA_HOME if not exist "%KARST_JAVA%" goto bad_home

rem Java 8 and older do not know --version.
"%KARST_JAVA%" --version 2>nul | findstr /r /c:"^[a-z]* 1[7-9]" /c:"^[a-z]* [2-9][0-9]" >nul
if errorlevel 1 goto no_jdk

if not exist "%KARST_JAR%" goto first_build
if exist "%KARST_UNFINISHED%" goto rebuild
powershell -NoProfile -NonInteractive -Command "Set-Location -LiteralPath $env:KARST_ROOT; $built = (Get-Item app\target\karst.jar).LastWriteTime; $sources = @(Get-Item pom.xml, *\pom.xml) + @(Get-Item *\src\main | Where-Object { $_.Parent.Parent.Name -notin 'bench', 'wumpus-web' } | Get-ChildItem -Recurse) + @(Get-ChildItem examples\gridworld, third-party -Recurse); if ($sources | Where-Object { $_.LastWriteTime -gt $built }) { exit 77 }" <nul >nul 2>&1
if "%errorlevel%"=="77" goto rebuild
goto run

:first_build
echo karst: building for the first time, which downloads some libraries and may take a minute... 1>&2
goto build

:rebuild
echo karst: the sources have changed; building again... 1>&2

:build
where mvn >nul 2>&1
if errorlevel 1 goto no_maven
if not exist "%KARST_ROOT%app\target" mkdir "%KARST_ROOT%app\target"
type nul >"%KARST_UNFINISHED%"
pushd "%KARST_ROOT%"
call mvn -B -q -Dquick -pl app -am package <nul >"%KARST_LOG%" 2>&1
set "KARST_STATUS=%errorlevel%"
popd
if not "%KARST_STATUS%"=="0" goto build_failed
del "%KARST_UNFINISHED%"

:run
rem Karst writes UTF-8, so the console is set to that for the run. chcp would swallow the input if it had any.
set "KARST_PAGE="
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul 2^>nul') do set "KARST_PAGE=%%p"
if defined KARST_PAGE chcp 65001 <nul >nul 2>&1
"%KARST_JAVA%" -jar "%KARST_JAR%" %*
set "KARST_STATUS=%errorlevel%"
if defined KARST_PAGE chcp %KARST_PAGE% <nul >nul 2>&1
exit /b %KARST_STATUS%

:no_jdk
echo karst: Karst needs a JDK, 17 or later; run: winget install EclipseAdoptium.Temurin.21.JDK 1>&2
exit /b 2

:bad_home
echo karst: JAVA_HOME is "%JAVA_HOME%", which has no bin\java.exe; correct it or unset it 1>&2
exit /b 2

:no_maven
echo karst: building needs Maven; get it from https://maven.apache.org and put its bin folder on the PATH 1>&2
exit /b 2

:build_failed
echo karst: the build failed; "%KARST_LOG%" says why 1>&2
exit /b 2
