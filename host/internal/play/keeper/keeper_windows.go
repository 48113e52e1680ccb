package keeper

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// job holds the keeper and every process under it, and kills them all when the keeper ends.
var job windows.Handle

func isolate(command *exec.Cmd) {
	command.SysProcAttr = &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}

func passOnSignals() {}

func start(command *exec.Cmd) (err error) {
	if job, err = windows.CreateJobObject(nil, nil); err != nil {
		return err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err = errors.Join(err, windows.AssignProcessToJobObject(job, windows.CurrentProcess())); err != nil {
		return err
	}
	isolate(command)
	return command.Start()
}

func await(command *exec.Cmd, exited func(Exit)) {
	_ = command.Wait() // The exit code has the news.
	exit := Exit{Code: command.ProcessState.ExitCode()}
	if status := uint32(exit.Code); status>>28 == 0xC { // An unhandled exception is Windows's fatal signal.
		exit.Signal = fmt.Sprintf("exception %#x", status)
	}
	exited(exit)
	for len(members()) > 0 {
		time.Sleep(20 * time.Millisecond)
	}
}

// members lists the job's processes, but for the keeper.
func members() (pids []int) {
	var list struct {
		assigned, listed uint32
		pids             [1024]uintptr
	}
	// On an error, the list is empty.
	_ = windows.QueryInformationJobObject(job, windows.JobObjectBasicProcessIdList, uintptr(unsafe.Pointer(&list)), uint32(unsafe.Sizeof(list)), nil)
	for _, pid := range list.pids[:list.listed] {
		if int(pid) != os.Getpid() {
			pids = append(pids, int(pid))
		}
	}
	return pids
}

func interruptAll(leader int) {
	_ = windows.GenerateConsoleCtrlEvent(windows.CTRL_BREAK_EVENT, uint32(leader)) // Without a console, killAll follows.
}

func killAll(int) {
	for _, pid := range members() {
		if process, err := os.FindProcess(pid); err == nil {
			_ = process.Kill() // It may have ended already.
		}
	}
}

// killGroup has nothing to do: the job ended with the keeper.
func killGroup(int) {}
