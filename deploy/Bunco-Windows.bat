@echo off
title Bunco
if not exist "%~dp0launch.py" goto zipped
set "recent=import sys; sys.exit(sys.version_info < (3, 11))"
set "python=py -3"
%python% -c "%recent%" >nul 2>&1
if %errorlevel% == 0 goto play
set "python=python"
%python% -c "%recent%" >nul 2>&1
if %errorlevel% == 0 goto play
echo Bunco needs Python 3.11 or later, which is free, and this computer does not have it.
echo Get it from https://www.python.org/downloads/ and install it.
echo Then double-click this file again.
goto stop

:zipped
echo This file is still inside its ZIP file. Right-click the ZIP file and choose Extract All.
echo Then double-click this file in the new folder.
goto stop

:play
%python% "%~dp0launch.py" %*
if not errorlevel 1 exit /b 0

:stop
pause
exit /b 1
