@echo off
rem Installs Saizhuo for this user with no network: install.cmd [--boot [off]]
setlocal
set "python=py -@PYTHON@"
%python% -c "" >nul 2>nul || set "python=python"
%python% -c "" >nul 2>nul || goto missing
%python% -B "%~dp0install.py" %*
set "result=%errorlevel%"
goto end

:missing
echo This pack needs 64-bit Python @PYTHON@. Run its installer from python.org first.
set "result=1"

:end
rem After a double click, the window would close before anyone could read it.
if "%~1"=="" pause
exit /b %result%
